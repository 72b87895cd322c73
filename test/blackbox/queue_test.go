package blackbox

import (
	"cmp"
	"maps"
	"net/http"
	"os"
	"slices"
	"strconv"
	"sync"
	"testing"
	"time"

	"lastword/internal/client"
	"lastword/internal/race"
	"lastword/shared/game"
	"lastword/shared/protocol"
	"lastword/shared/refusal"
)

const (
	quick   = protocol.ModeLastWord
	classic = protocol.ModeFinzoClassic
	rated   = protocol.ModeFinzoRanked
	forfeit = game.ForfeitAction
	// alone is how long someone waits before a computer comes into it.
	alone = 10 * time.Second
)

var queueLocks = map[protocol.Mode]*sync.Mutex{quick: {}, classic: {}, rated: {}}

// newQueueWorld is newWorld for a test that uses one queue. On a shared server
// such tests take turns, and each must leave the queue empty.
func newQueueWorld(t *testing.T, mode protocol.Mode) *world {
	w := newWorld(t)
	if target != "" {
		queueLocks[mode].Lock()
		t.Cleanup(queueLocks[mode].Unlock)
	}
	return w
}

// hears waits for a queue message with this status. The clock stands still.
func (p *player) hears(status protocol.QueueStatus) {
	p.w.t.Helper()
	for expect[protocol.Queue](p).Status != status { //nolint:revive // expect does the work
	}
}

// wait joins a queue in which there is nobody to meet yet.
func (p *player) wait(mode protocol.Mode) {
	p.w.t.Helper()
	p.send("queue.join", protocol.QueueJoin{Mode: mode})
	p.hears(protocol.QueueWaiting)
}

func (p *player) leave() {
	p.w.t.Helper()
	p.send("queue.leave", nil)
	p.hears(protocol.QueueLeft)
}

// starting returns the games that p knows to be waiting for their players.
func (p *player) starting() (ids []string) {
	for id, g := range p.games {
		if g.Status == protocol.Starting {
			ids = append(ids, id)
		}
	}
	return ids
}

// matched waits for p to be given a game. The clock stands still.
func (p *player) matched() snapshot {
	p.w.t.Helper()
	p.waitFor("a match", func() bool { return len(p.starting()) > 0 })
	return p.games[p.starting()[0]]
}

// meet matches two players through a queue, and starts their game.
func meet(mode protocol.Mode, a, b *player) snapshot {
	w := a.w
	w.t.Helper()
	a.wait(mode)
	b.send("queue.join", protocol.QueueJoin{Mode: mode})
	b.waitFor("an answer", func() bool {
		return len(b.starting()) > 0 || slices.ContainsFunc(b.unread, func(m client.Message) bool { return m.Type == "queue" })
	})
	// Players of different levels meet after a wait. Once matched, they have only seconds to appear.
	for limit := w.now().Add(alone); len(b.starting()) == 0 && w.now() < limit; b.catchUp() {
		w.sleep(time.Second)
	}
	_, _, g := begin(b.matched().ID, a, b)
	a.unread, b.unread = nil, nil
	return g
}

// beat has the loser forfeit a game from a queue, and returns what each got.
func beat(mode protocol.Mode, winner, loser *player) (id string, won, lost protocol.Reward) {
	winner.w.t.Helper()
	g := meet(mode, winner, loser)
	loser.act(g, forfeit)
	return g.ID, winner.reward(g.ID), loser.reward(g.ID)
}

func (p *player) reward(id string) protocol.Reward {
	p.w.t.Helper()
	g := p.sees(id, over)
	if g.Players[*g.You].Reward == nil {
		p.w.t.Fatalf("%s got nothing from %+v", p.Name, g.Game)
	}
	return *g.Players[*g.You].Reward
}

func (p *player) profile() protocol.Player {
	return call[protocol.Player](p, http.MethodGet, "/api/me", nil)
}

// crowdSize is 200 in process. That many would hold up every other test on an
// emulated stack, so a remote server gets 16 unless LASTWORD_CROWD says otherwise.
//
// The race detector gets 16 too. It slows 200 joins so much that, on a busy
// machine, they outlast a handler's time limit, which runs on the real clock.
func crowdSize(w *world) int {
	if target == "" && !race.Enabled {
		return 200
	}
	size, err := strconv.Atoi(cmp.Or(os.Getenv("LASTWORD_CROWD"), "16"))
	w.must(err)
	return size
}

func TestACrowdAtOnceIsPairedOff(t *testing.T) {
	w := newQueueWorld(t, quick)
	crowd := make([]*player, crowdSize(w))
	for i := range crowd {
		crowd[i] = w.player()
	}
	for _, p := range crowd {
		p.send("queue.join", protocol.QueueJoin{Mode: quick})
	}
	// A slow server may come to any one of them last.
	unanswered := func(p *player) bool { return len(p.incoming) == 0 }
	for limit := time.Now().Add(time.Duration(len(crowd)) * time.Second); slices.ContainsFunc(crowd, unanswered) && time.Now().Before(limit); {
		time.Sleep(10 * time.Millisecond)
	}

	seated := map[string][]string{}
	for _, p := range crowd {
		g := p.matched()
		seated[g.ID] = append(seated[g.ID], p.ID)
		if g.Players[*g.You].ID != p.ID || g.Players[game.Other(*g.You)].ID == p.ID || g.Players[0].Bot || g.Players[1].Bot {
			t.Errorf("%s is in %+v", p.ID, g.Game)
		}
	}
	for id, players := range seated {
		if len(players) != 2 {
			t.Errorf("game %s has %v", id, players)
		}
	}
	for _, p := range crowd {
		if p.catchUp(); len(p.games) != 1 {
			t.Errorf("%s is in %d games", p.ID, len(p.games))
		}
	}
	if len(seated) != len(crowd)/2 {
		t.Errorf("%d games", len(seated))
	}
}

func TestAPersonWhoArrivesBeatsTheOffer(t *testing.T) {
	w := newQueueWorld(t, quick)
	first, second := w.player(), w.player()
	first.wait(quick)
	first.send("queue.bot", nil)
	first.refused(refusal.NotAllowed)
	w.sleep(alone)
	first.hears(protocol.QueueOffer)

	second.send("queue.join", protocol.QueueJoin{Mode: quick})
	id := second.matched().ID
	for _, late := range []string{"queue.bot", "queue.leave"} {
		if g := first.ask(late, nil); g.ID != id {
			t.Errorf("a late %s was answered with %+v", late, g.Game)
		}
	}
	first.send("queue.join", protocol.QueueJoin{Mode: quick})
	first.refused(refusal.Busy)
}

func TestACancelAJoinAComputerAndAPersonRace(t *testing.T) {
	w := newQueueWorld(t, quick)
	first, second := w.player(), w.player()
	tabs := []*player{first, w.connect(first.token), w.connect(first.token), second}
	first.wait(quick)
	w.sleep(alone)
	first.hears(protocol.QueueOffer)

	join := protocol.QueueJoin{Mode: quick}
	for i, messageType := range []string{"queue.leave", "queue.join", "queue.bot", "queue.join"} {
		tabs[i].send(messageType, join)
	}
	games := map[string]map[string]snapshot{first.ID: {}, second.ID: {}}
	for _, tab := range tabs {
		if len(tab.unread) == 0 {
			tab.receive("any answer")
		}
	}
	for _, tab := range tabs {
		// Whatever is left of the wait ends here, with the game if there is one.
		tab.unread = nil
		tab.send("queue.leave", nil)
		for ended := false; !ended; {
			tab.receive("the end of the wait")
			m := tab.heard[len(tab.heard)-1]
			ended = m.Type == "game" || m.Type == "queue" && decode[protocol.Queue](tab, m).Status == protocol.QueueLeft
		}
		maps.Copy(games[tab.ID], tab.games)
	}

	for id, own := range games {
		if len(own) > 1 {
			t.Errorf("%s is in %d games", id, len(own))
		}
		for _, g := range own {
			for _, seat := range g.Players {
				token := map[string]string{first.ID: first.token, second.ID: second.token}[seat.ID]
				if seat.Bot {
					continue
				}
				if current := w.connect(token).welcome.Game; current == nil || *current != g.ID {
					t.Errorf("%s has a seat in %s, which is not their game", seat.ID, g.ID)
				}
			}
		}
	}
}

func TestAConfirmedCancelIsFinal(t *testing.T) {
	w := newQueueWorld(t, classic)
	leaver, other := w.player(), w.player()
	leaver.wait(classic)
	leaver.wait(classic)
	leaver.leave()
	other.wait(classic)
	other.leave()
	other.leave()
	w.sleep(alone + time.Second)
	if leaver.catchUp(); len(leaver.games) > 0 {
		t.Errorf("after leaving: %+v", leaver.games)
	}
}

func TestANoShowAbortsAndWhoeverCameIsQueuedAgain(t *testing.T) {
	for name, vanish := range map[string]func(*player, string){
		"hidden": func(p *player, id string) { p.ask("sync", protocol.Sync{Game: id, Away: true}) },
		"closed": func(p *player, _ string) { p.hangUp() },
	} {
		t.Run(name, func(t *testing.T) {
			w := newQueueWorld(t, rated)
			absent, present, next := w.player(), w.player(), w.player()
			absent.wait(rated)
			present.send("queue.join", protocol.QueueJoin{Mode: rated})
			id := present.matched().ID
			vanish(absent, id)
			present.sync(id)

			w.wantResult(present.eventually(id, over), nil, game.Aborted)
			present.hears(protocol.QueueWaiting)
			if present.profile().Rating != nil || absent.profile().Rating != nil {
				t.Error("an aborted game was rated")
			}
			next.send("queue.join", protocol.QueueJoin{Mode: rated})
			if got, want := next.matched().ID, present.matched().ID; got != want {
				t.Errorf("the newcomer is in %s, and the one who came in %s", got, want)
			}
		})
	}
}

func TestAnAcceptedComputerIsRankedAndWalkingAwayLoses(t *testing.T) {
	w := newQueueWorld(t, quick)
	p, other := w.player(), w.player()
	beat(quick, p, other)
	p.wait(quick)
	w.sleep(alone)
	p.hears(protocol.QueueOffer)
	g := p.sync(p.ask("queue.bot", nil).ID)
	if bot := g.Players[game.Other(*g.You)]; !bot.Bot || bot.Rank != game.Bronze || !playing(g) {
		t.Fatalf("%+v", g.Game)
	}
	p.eventually(g.ID, myTurnOrOver)
	p.hangUp()
	w.sleep(turn + grace)
	// A timer that a busy machine handles very late gives a fresh turn first.
	w.until("the loss", func() bool { return p.profile().Losses > 0 })

	p.reconnect()
	if p.Trophies != 2 || p.Wins != 1 || p.Losses != 1 || p.welcome.Game != nil {
		t.Errorf("after walking away: %+v", p.welcome)
	}
}

func TestClassicSeatsAComputerUnasked(t *testing.T) {
	w := newQueueWorld(t, classic)
	p := w.player()
	p.wait(classic)
	w.sleep(alone)
	if g := p.matched(); g.Kind != "finzo" || g.Mode != classic || !g.Players[game.Other(*g.You)].Bot {
		t.Errorf("%+v", g.Game)
	}
}

func TestRankedWaitsForAPerson(t *testing.T) {
	w := newQueueWorld(t, rated)
	p := w.player()
	p.wait(rated)
	w.sleep(alone)
	if m := expect[protocol.Queue](p); m.Status != protocol.QueueWaiting || len(p.games) > 0 {
		t.Errorf("%+v, and games %v", m, p.games)
	}
	p.send("queue.bot", nil)
	p.refused(refusal.NotAllowed)
	p.leave()
}

func TestBlockedPlayersAreNeverMatched(t *testing.T) {
	w := newQueueWorld(t, quick)
	blocker, blocked := w.player(), w.player()
	id, _, _ := beat(quick, blocker, blocked)
	w.must(blocker.request(http.MethodPut, "/api/me/blocks/"+blocked.ID, nil))
	blocked.send("rematch", protocol.Rematch{Game: id})
	blocked.refused(refusal.NotAllowed)

	blocker.wait(quick)
	blocked.wait(quick)
	w.sleep(alone)
	blocker.hears(protocol.QueueOffer)
	blocked.hears(protocol.QueueOffer)

	if list := call[protocol.Blocked](blocker, http.MethodGet, "/api/me/blocks", nil); len(list.Players) != 1 || list.Players[0].Name != blocked.Name {
		t.Errorf("%+v", list)
	}
	w.must(blocker.request(http.MethodDelete, "/api/me/blocks/"+blocked.ID, nil))
	blocked.send("queue.join", protocol.QueueJoin{Mode: quick})
	if blocker.matched().ID != blocked.matched().ID {
		t.Error("they were not matched once unblocked")
	}
}

func TestAQuickMatchWithdrawsARematchOffer(t *testing.T) {
	w := newQueueWorld(t, classic)
	offerer, other := w.player(), w.player()
	id, _, _ := beat(classic, offerer, other)
	offerer.send("rematch", protocol.Rematch{Game: id})
	other.sees(id, func(g snapshot) bool { return g.Rematch != nil })
	offerer.wait(classic)
	other.sees(id, func(g snapshot) bool { return g.Rematch == nil })

	offerer.room("lastword", "")
	offerer.hears(protocol.QueueLeft)
}

func TestBadQueueMessages(t *testing.T) {
	w := newWorld(t)
	p := w.player()
	for _, mode := range []any{nil, "", "chess", "friend", 7} {
		p.send("queue.join", map[string]any{"mode": mode})
		p.refused(refusal.BadMessage)
	}
	stranger := w.stranger()
	for _, messageType := range []string{"queue.join", "queue.leave", "queue.bot"} {
		stranger.send(messageType, protocol.QueueJoin{Mode: quick})
		stranger.refused(refusal.Unauthorized)
	}
}

func TestARestartEmptiesTheQueue(t *testing.T) {
	w := newLocalWorld(t)
	w.player().wait(quick)
	w.restart(time.Second)
	w.player().wait(quick)
}

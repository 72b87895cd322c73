package blackbox

import (
	"encoding/base64"
	"encoding/json"
	"net/http"
	"os"
	"strings"
	"sync"
	"testing"
	"time"

	"lastword/infra/webpush/webpushtest"
	"lastword/internal/client"
	"lastword/shared/game"
	"lastword/shared/game/story"
	"lastword/shared/platform"
	"lastword/shared/protocol"
	"lastword/shared/refusal"
)

// pushTime is long enough for a notice to be put to a player's pages and then pushed.
const pushTime = 10 * time.Second

// newPushWorld is newWorld with a push service on loopback. Another server must be set up to trust one.
func newPushWorld(t *testing.T) (*world, *webpushtest.Service) {
	if target != "" && os.Getenv("LASTWORD_TARGET_PUSHES") == "" {
		t.Skip("needs a server that sends pushes to loopback")
	}
	service := webpushtest.Start()
	t.Cleanup(service.Close)
	if target != "" {
		return newWorld(t), service
	}
	return newWorld(t, func(w *world) { w.config.Push = service.Config() }), service
}

// phone is a browser that gets a player's notifications.
type phone struct {
	protocol.Device
	w       *world
	service *webpushtest.Service
	sub     platform.Subscription
}

func subscription(sub platform.Subscription) protocol.Subscribe {
	text := base64.RawURLEncoding.EncodeToString
	return protocol.Subscribe{Endpoint: sub.Endpoint, Keys: protocol.SubscribeKeys{P256dh: text(sub.PublicKey), Auth: text(sub.Auth)}}
}

func (p *player) subscribe(service *webpushtest.Service) phone {
	p.w.t.Helper()
	key, err := base64.RawURLEncoding.DecodeString(call[protocol.PushKey](p, http.MethodPost, "/api/me/notifications/key", nil).Key)
	p.w.must(err)
	sub := service.SubscribeTo(key)
	return phone{call[protocol.Device](p, http.MethodPost, "/api/me/devices", subscription(sub)), p.w, service, sub}
}

// until lets time pass, a second at a time, until done.
func (w *world) until(what string, done func() bool) {
	w.t.Helper()
	for limit := w.now().Add(patience); !done(); w.sleep(time.Second) {
		if w.now() > limit {
			w.t.Fatalf("waited in vain for %s", what)
		}
	}
}

// gets waits for one push, which must be of that kind and lead to that page.
func (ph phone) gets(kind protocol.NoticeKind, path string) (n protocol.Notice) {
	ph.w.t.Helper()
	var got []platform.PushMessage
	ph.w.until("a push about "+string(kind), func() bool {
		got = ph.service.Take(ph.sub)
		return len(got) > 0
	})
	ph.w.must(json.Unmarshal(got[0].Data, &n))
	if len(got) != 1 || n.Kind != kind || n.Path != path || n.Title == "" {
		ph.w.t.Fatalf("got %d pushes, the first %s; want one about %s at %s", len(got), got[0].Data, kind, path)
	}
	return n
}

func (ph phone) staysQuiet() {
	ph.w.t.Helper()
	ph.w.sleep(pushTime)
	if got := ph.service.Take(ph.sub); len(got) > 0 {
		ph.w.t.Fatalf("was pushed %s", got[0].Data)
	}
}

func (p *player) notifications() protocol.Notifications {
	return call[protocol.Notifications](p, http.MethodGet, "/api/me/notifications", nil)
}

func TestAHostWhoHasLeftHearsThatTheirGuestHasCome(t *testing.T) {
	w, service := newPushWorld(t)
	host, guest := w.player(), w.player()
	hosts, lost, guests := host.subscribe(service), host.subscribe(service), guest.subscribe(service)
	service.Unsubscribe(lost.sub)
	room := host.room("finzo", `{}`)
	host.hangUp()

	guest.join(room.Code)
	if n := hosts.gets(protocol.NoticeGuest, "/g/"+room.Game); !strings.Contains(n.Body, "FINZO!") || strings.Contains(n.Body, guest.Name) {
		t.Errorf("the push says %q", n.Body)
	}
	w.until("the ended subscription to be dropped", func() bool { return len(host.notifications().Devices) == 1 })
	guest.join(room.Code)
	hosts.staysQuiet()
	guests.staysQuiet()
}

func TestATableCallsOnlyThoseWhomItNewlyWaitsFor(t *testing.T) {
	w, service := newPushWorld(t)
	tb := w.storyTable(2)
	ann, bob := tb.players[0], tb.players[1]
	fox := tb.character(ann, "Fox")
	anns, bobs := ann.subscribe(service), bob.subscribe(service)

	tb.do(tb.gm, story.Action{Type: "start_conflict", Kind: story.Basic, Characters: []int{fox}, Target: 5, Title: "The secret door"})
	if n := anns.gets(protocol.NoticeTable, "/g/"+tb.Game); strings.Contains(n.Body, "secret door") || strings.Contains(n.Body, "Salt Road") {
		t.Errorf("the push says %q", n.Body)
	}
	tb.do(tb.gm, story.Action{Type: "narrate", Text: "Well?"})
	anns.staysQuiet()
	bobs.staysQuiet()
}

func TestAPageInViewStopsAPush(t *testing.T) {
	if target != "" {
		t.Skip("a busy machine could miss the seconds that a page has to answer")
	}
	w, service := newPushWorld(t)
	host, guest := w.player(), w.player()
	hosts := host.subscribe(service)
	guest.join(host.room("lastword", `{}`).Code)
	w.sleep(time.Second)
	host.send("notice.seen", protocol.NoticeSeen{ID: expect[protocol.Notice](host).ID})
	host.catchUp()
	hosts.staysQuiet()
}

func TestNotificationsCanBeSwitchedOff(t *testing.T) {
	w, service := newPushWorld(t)
	host, guest := w.player(), w.player()
	kept, removed := host.subscribe(service), host.subscribe(service)
	w.must(w.do(client.Request{Method: http.MethodDelete, Path: "/api/me/devices/" + removed.ID, Token: host.token}, nil))
	off := protocol.NotificationsChange{Off: []protocol.NoticeKind{protocol.NoticeGuest}}
	call[protocol.Notifications](host, http.MethodPut, "/api/me/notifications", off)

	elsewhere := subscription(kept.sub)
	elsewhere.Endpoint = strings.Replace(elsewhere.Endpoint, "https:", "http:", 1)
	w.refuses(client.Request{Method: http.MethodPost, Path: "/api/me/devices", Token: host.token, Body: elsewhere}, http.StatusForbidden, refusal.NotAllowed)
	for _, body := range []string{`{}`, `{"off":["gossip"]}`} {
		w.refuses(client.Request{Method: http.MethodPut, Path: "/api/me/notifications", Token: host.token, Body: []byte(body)}, http.StatusBadRequest, refusal.BadMessage)
	}
	exported := call[protocol.Export](host, http.MethodGet, "/api/me/export", nil).Notifications
	if len(exported.Devices) != 1 || exported.Devices[0] != kept.Device || len(exported.Off) != 1 {
		t.Errorf("the export holds %+v", exported)
	}

	guest.join(host.room("lastword", `{}`).Code)
	kept.staysQuiet()
}

func TestANoticeAndItsKeyOutlastARestart(t *testing.T) {
	service := webpushtest.Start()
	t.Cleanup(service.Close)
	w := newLocalWorld(t, func(w *world) { w.config.Push = service.Config() })
	host, guest := w.player(), w.player()
	hosts, room := host.subscribe(service), host.room("lastword", `{}`)
	guest.join(room.Code)
	host.hangUp()
	guest.hangUp()
	w.restart(time.Minute)
	hosts.gets(protocol.NoticeGuest, "/g/"+room.Game)
}

func TestAPartysHostIsCalledByItsFirstGuestAlone(t *testing.T) {
	w, service := newPushWorld(t)
	host := w.player()
	hosts, room := host.subscribe(service), host.room("lastword", `{"seats":6}`)
	// A computer is no guest.
	host.send("room.computer", protocol.RoomComputer{Game: room.Game, Rank: game.Bronze})
	host.sees(room.Game, func(g snapshot) bool { return len(g.Players) == 2 })
	w.player().join(room.Code)
	hosts.gets(protocol.NoticeGuest, "/g/"+room.Game)
	w.player().join(room.Code)
	hosts.staysQuiet()
}

func TestASlowGameCallsItsPlayersFromChallengeToDeadline(t *testing.T) {
	w, service := newPushWorld(t)
	ann, bob := w.twoFriends()
	anns, bobs := ann.subscribe(service), bob.subscribe(service)
	room := ann.challenge(bob, "lastword", `{"turnSeconds":3600}`)
	bobs.gets(protocol.NoticeChallenge, "/r/"+room.Code)

	page := "/g/" + room.Game
	mover, movers, waiters := ann, anns, bobs
	if g := bob.join(room.Code); g.MyTurn() {
		mover, movers, waiters = bob, bobs, anns
		anns.gets(protocol.NoticeGuest, page)
	}
	movers.gets(protocol.NoticeYourMove, page)
	mover.play(mover.sync(room.Game))
	waiters.gets(protocol.NoticeYourMove, page)
	if target != "" {
		return // its clock cannot be moved on
	}
	w.sleep(44 * time.Minute)
	waiters.staysQuiet()
	w.sleep(time.Minute)
	waiters.gets(protocol.NoticeTimeShort, page)
	movers.staysQuiet()
}

func TestAStalledPushServiceDelaysNoMove(t *testing.T) {
	service := webpushtest.Start()
	t.Cleanup(service.Close)
	w := newLocalWorld(t, func(w *world) { w.config.Push = service.Config() })
	mover, waiter, g := w.duel("lastword", `{"turnSeconds":3600}`)
	stalled, letGo, delivered := make(chan struct{}), make(chan struct{}), make(chan struct{})
	stall := sync.OnceFunc(func() { close(stalled) }) // the later moves may bring another push
	service.Answer(waiter.subscribe(service).sub, http.HandlerFunc(func(http.ResponseWriter, *http.Request) {
		stall()
		<-letGo
	}))
	g = mover.play(g)
	mover.catchUp()
	select {
	case <-stalled:
		t.Fatal("the move itself called the push service")
	default:
	}
	go func() {
		defer close(delivered)
		w.sleep(pushTime)
	}()
	defer w.await(delivered, "the push to end")
	defer close(letGo)
	w.await(stalled, "the push to begin")
	mover.play(waiter.play(g))
}

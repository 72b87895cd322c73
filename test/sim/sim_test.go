package sim

import (
	"flag"
	"fmt"
	"maps"
	"runtime"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"testing"

	"lastword/lexicon"
	"lastword/lexicon/lexicontest"
)

var (
	gamesFlag = flag.Int("games", 1000, "run one seed after another until this many games have been played")
	firstFlag = flag.Uint64("first", 1, "start from this seed")
	seedFlag  = flag.Uint64("seed", 0, "run this seed alone, with a trace")
)

// lexicons returns two lists of short, familiar words that each lack some of
// the other's, so that a game judged by the wrong one shows.
func lexicons(t *testing.T) [2]*lexicon.Lexicon {
	all := lexicontest.Builtin(t)
	var lists [2][]string
	for w := range lexicon.Word(all.Len()) {
		if word := all.Text(w); len(word) <= 5 && all.Level(w) <= 35 {
			for i := range lists {
				if int(w)%3 != i {
					lists[i] = append(lists[i], word)
				}
			}
		}
	}
	return [2]*lexicon.Lexicon{lexicontest.Of(t, lists[0]...), lexicontest.Of(t, lists[1]...)}
}

// tally counts what happened, to show that a simulation reached what it should.
type tally map[string]int

func (t tally) String() string {
	var b strings.Builder
	for _, name := range slices.Sorted(maps.Keys(t)) {
		fmt.Fprintf(&b, "\n%10d %s", t[name], name)
	}
	return b.String()
}

func TestMain(m *testing.M) {
	debug.SetGCPercent(800) // a run keeps little, and would be collected all the time
	m.Run()
}

// simulateUntil runs seeds, round at a time, until their tally is enough. Whole
// rounds keep which seeds run from depending on timing. Each of mustReach must have happened.
func simulateUntil(t *testing.T, s setup, round int, enough func(tally) bool, mustReach ...string) {
	if s.lexicons = lexicons(t); *seedFlag != 0 {
		s.seed, s.trace = *seedFlag, t.Output()
		if r := simulate(s); r.broken != nil {
			t.Fatal(r.broken)
		}
		return
	}

	total := tally{}
	for s.seed = *firstFlag; !enough(total) && !t.Failed(); {
		first, runs := s.seed, make([]outcome, round)
		var wg sync.WaitGroup
		cores := make(chan struct{}, runtime.GOMAXPROCS(0))
		for i := range runs {
			cores <- struct{}{}
			one := s
			wg.Go(func() {
				runs[i] = simulate(one)
				<-cores
			})
			s.seed++
		}
		wg.Wait()
		for i, r := range runs {
			if r.broken != nil {
				t.Errorf("%v\nreplay: go test ./test/sim -run %s -seed %d -v", r.broken, t.Name(), first+uint64(i))
			}
			total["seeds"]++
			for name, n := range r.tally {
				total[name] += n
			}
		}
	}
	t.Log(total)
	for _, name := range mustReach {
		if total[name] == 0 && !t.Failed() {
			t.Errorf("no run reached %q", name)
		}
	}
}

func TestSimulation(t *testing.T) {
	simulateUntil(t, setup{}, 16, func(total tally) bool { return total["games"] >= *gamesFlag },
		"ended: trapped", "ended: timeout", "ended: forfeit", "ended: points", "ended: aborted",
		"game: lastword friend", "game: lastword practice", "game: lastword lastword",
		"game: finzo friend", "game: finzo practice", "game: finzo finzo-classic", "game: finzo finzo-ranked", "game: story friend",
		"fault: handler killed", "fault: write failed", "fault: write failed after landing", "fault: conflict with own write",
		"fault: frame lost", "fault: message twice", "fault: timer twice", "fault: timer early", "fault: disconnect lost", "fault: restart",
		"seen: conflict", "seen: late action", "seen: move in the grace", "seen: peek", "seen: secret word", "seen: repeated id",
		"seen: cancel", "seen: no-show", "seen: rematch", "seen: watcher", "seen: purchase", "seen: new lexicon",
		"seen: slow game", "seen: slow rematch", "seen: slow game lost on time", "seen: open games",
		"seen: challenge accepted", "seen: challenge declined",
		"fault: server suspended", "fault: store down",
		"seen: turn renewed after an outage", "seen: turn renewed by a pause", "seen: turn renewed for a late timer",
		"seen: ban", "seen: block", "seen: deletion", "seen: change around a banned player", "seen: background room",
		"seen: doubtful win paid", "seen: unpaid for few_moves", "seen: unpaid for one_address",
	)
}

// simulateMostly runs a seed for every hundred games asked for, with people who mostly do one thing.
func simulateMostly(t *testing.T, s setup, mustReach ...string) {
	simulateUntil(t, s, 10, func(total tally) bool { return total["seeds"] >= *gamesFlag/100 }, mustReach...)
}

func TestASeedReplaysExactly(t *testing.T) {
	lex := lexicons(t)
	var traces [2]strings.Builder
	for i := range traces {
		simulate(setup{seed: 7, lexicons: lex, trace: &traces[i]})
	}
	if traces[0].Len() == 0 || traces[0].String() != traces[1].String() {
		t.Errorf("traces of %d and %d bytes differ", traces[0].Len(), traces[1].Len())
	}
}

func TestTheSimulationCatchesPlantedBugs(t *testing.T) {
	lex := lexicons(t)
	for bug, guarantee := range map[bug]int{noVersionCheck: 1, timerAfterWrite: 4, resultApart: 5} {
		t.Run(string(bug), func(t *testing.T) {
			for seed := uint64(1); seed <= 200; seed++ {
				if r := simulate(setup{seed: seed, lexicons: lex, bug: bug}); r.broken != nil && r.broken.guarantee == guarantee {
					t.Logf("seed %d: %v", seed, r.broken)
					return
				}
			}
			t.Errorf("guarantee %d held in every run", guarantee)
		})
	}
}

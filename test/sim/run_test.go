package sim

import (
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"net/http"
	"time"

	"lastword/infra/handler"
	"lastword/lexicon"
	"lastword/shared/game"
	"lastword/shared/platform"
	"lastword/shared/platform/memory"
	"lastword/shared/protocol"
)

const (
	population = 8
	// playTime is how long people play for, and settleTime how long the server
	// then has to end what they walked away from.
	playTime   = 10 * time.Minute
	settleTime = 20 * time.Minute
)

type setup struct {
	seed     uint64
	lexicons [2]*lexicon.Lexicon
	bug      bug
	// parties has people mostly hold parties.
	parties bool
	// tournaments has them mostly play in those.
	tournaments bool
	trace       io.Writer
}

// faults are the chances of each mishap, each time that it could happen.
type faults struct{ slow, stall, fail, kill, twice, lose float64 }

// run is one simulation. Nothing in it is concurrent.
type run struct {
	setup
	scheduler
	rng     *rand.Rand
	faults  faults
	world   *memory.World
	boot    string
	outages outages
	handler *handler.Handler
	people  []*person
	tabs    []*tab
	arenas  []*arena
	judge   *judge

	outcome
	// timersIn counts the timers delivered in each second.
	timersIn map[game.Time]int
}

// outcome is all that is kept of a run, so that its world can be collected.
type outcome struct {
	tally  tally
	broken *violation
}

// violation is the first thing that went wrong. Guarantee 0 is a failure that no fault explains.
type violation struct {
	guarantee int
	detail    string
}

func (v *violation) String() string { return fmt.Sprintf("guarantee %d: %s", v.guarantee, v.detail) }

func simulate(s setup) outcome {
	r := &run{setup: s, rng: rand.New(rand.NewPCG(s.seed, 1)), world: memory.New(s.lexicons[0], s.seed), outcome: outcome{tally: tally{}}, timersIn: map[game.Time]int{}}
	r.clock, r.judge = r.world.Clock, newJudge(r)
	r.startServer()
	for range population {
		r.newPerson()
	}
	var shop protocol.Shop
	r.http(http.MethodGet, "/api/shop", r.people[0].token, &shop)
	for _, item := range shop.Items {
		r.judge.prices[item.ID] = item.Price
	}

	// Each run has its own mix, since one fault can hide another.
	some := func(most float64) float64 { return most * []float64{0, 0.2, 1}[r.rng.IntN(3)] }
	r.faults = faults{slow: some(0.1), stall: some(0.01), fail: some(0.03), kill: some(0.02), twice: some(0.2), lose: some(0.1)}
	if s.bug != "" {
		r.faults.kill = 0.2 // to find it in few runs
	}
	if r.chance(0.3) {
		r.after(r.upTo(playTime), r.restart)
	}
	for _, outage := range []func(){r.suspend, r.failStore, func() { r.pauseFor(r.upTo(time.Minute)) }} {
		if r.chance(0.4) {
			r.after(r.upTo(playTime), outage)
		}
	}
	r.after(r.upTo(playTime), func() { r.world.Lexicons.Use(s.lexicons[1]) })
	for range 2 {
		r.after(r.upTo(playTime), r.ban)
		r.after(r.upTo(playTime), func() { pick(r, r.people...).deleteSelf() })
	}
	for _, p := range r.people {
		r.after(r.upTo(time.Second), p.live)
	}
	r.proceed(playTime)

	for _, p := range r.people {
		p.quit()
	}
	r.proceed(settleTime)
	r.judge.audit()
	r.judge.auditTournaments()
	r.proceed(slowSettleTime)
	r.judge.auditSlow()
	r.judge.auditStats()

	r.faults = faults{slow: r.faults.slow, twice: r.faults.twice}
	r.meetAlone()
	r.killAll()
	return r.outcome
}

func (r *run) proceed(d time.Duration) {
	for end, more := r.now().Add(d), true; more && r.broken == nil; {
		more = r.step(end)
	}
}

func (r *run) platform() platform.Platform {
	p := r.world.Platform()
	wire := wire{r}
	p.Table, p.Timers, p.Sockets, p.Boot = wire, wire, wire, r.boot
	p.Epoch = r.outages.epochName
	return p
}

func (r *run) startServer() {
	r.handler = handler.New(handler.Config{Platform: r.platform(), Secret: []byte("secret"), Log: slog.New(errorLog{r})})
}

// restart stops the server with all its handlers and sockets, for up to a minute.
func (r *run) restart() {
	r.note("fault: restart")
	r.killAll()
	for _, t := range r.tabs {
		t.cut()
	}
	r.clock.Advance(r.upTo(time.Minute))
	r.boot = "again"
	r.startServer()
}

func (r *run) chance(p float64) bool { return p > 0 && r.rng.Float64() < p }

func (r *run) upTo(d time.Duration) time.Duration {
	return time.Duration(r.rng.Int64N(d.Milliseconds()+1)) * time.Millisecond
}

func pick[T any](r *run, choices ...T) T { return choices[r.rng.IntN(len(choices))] }

func (r *run) now() game.Time { return game.At(r.clock.Now()) }

func (r *run) note(name string) {
	r.tally[name]++
	r.tracef("%s", name)
}

func (r *run) tracef(format string, args ...any) {
	if r.trace == nil {
		return
	}
	who := ""
	if r.current != nil {
		who = fmt.Sprint("#", r.current.id)
	}
	fmt.Fprintf(r.trace, "%d %s %s\n", r.now(), who, fmt.Sprintf(format, args...))
}

// require records a violation of a guarantee unless ok.
func (r *run) require(ok bool, guarantee int, format string, args ...any) {
	if !ok && r.broken == nil {
		r.broken = &violation{guarantee, fmt.Sprintf(format, args...)}
		r.tracef("BROKEN %v", r.broken)
	}
}

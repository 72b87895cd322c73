package sim

import (
	"fmt"
	"slices"

	jsonv2 "github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"lastword/lexicon"
	"lastword/shared/game"
	"lastword/shared/game/finzo"
	"lastword/shared/game/lastword"
	"lastword/shared/game/story"
)

var decoding = jsonv2.JoinOptions(
	jsonv2.MatchCaseInsensitiveNames(true),
	jsonv1.UnmarshalArrayFromAnyLength(true),
	jsontext.AllowDuplicateNames(true), // looking for them is slow
)

// decode reads every record and frame of a run, so it uses the faster JSON.
func decode[T any](data []byte) (v T) {
	if err := jsonv2.Unmarshal(data, &v, decoding); err != nil {
		panic(fmt.Sprintf("%v in %s", err, data))
	}
	return v
}

// playDuel answers a snapshot, which may be out of date by now.
func (t *tab) playDuel(g *frame) {
	if g.Status != "playing" {
		return
	}
	lex := pick(t.run, t.lexicons[:]...) // a player cannot tell which it is
	choose := t.chooseLastWord
	if g.Kind == "finzo" {
		choose = t.chooseFinzo
	}
	t.send(&message{Type: "act", Game: g.ID, Step: g.Step, Action: choose(g, lex)})
	if t.chance(0.1) { // a change of mind, too late
		t.send(&message{Type: "act", Game: g.ID, Step: g.Step, Action: choose(g, lex)})
	}
}

// chooseLastWord often heads for a dead end, to keep games short.
func (t *tab) chooseLastWord(g *frame, lex *lexicon.Lexicon) obj {
	moves := slices.Collect(lastword.Moves(lex, decode[lastword.View](g.State).Words))
	if len(moves) == 0 {
		return obj{"type": "play", "word": "zzz"}
	}
	move := pick(t.run, moves...)
	if t.chance(0.8) {
		move = slices.MinFunc(moves, func(a, b lexicon.Word) int { return len(lex.Neighbours(a)) - len(lex.Neighbours(b)) })
	}
	return obj{"type": "play", "word": lex.Text(move)}
}

func (t *tab) chooseFinzo(g *frame, lex *lexicon.Lexicon) obj {
	v := decode[finzo.View](g.State)
	word := v.Letters + "e"
	if first, end := lex.WithPrefix(v.Letters); first < end {
		word = lex.Text(first + lexicon.Word(t.rng.IntN(int(end-first))))
	}
	letter := (word + "s")[len(v.Letters):][:1]
	switch {
	case len(v.Can.Powers) > 0 && t.chance(0.15):
		return obj{"type": "power", "power": pick(t.run, v.Can.Powers...), "index": 0}
	case v.Can.Prove:
		t.send(&message{Type: "relay", Game: g.ID, Step: g.Step, Data: obj{"text": word, "seq": 1}})
		return obj{"type": "prove", "word": word}
	case v.Can.Longer:
		return obj{"type": pick(t.run, "longer", "not_a_word", "concede"), "word": word}
	case v.Can.Challenge && t.chance(0.5):
		return obj{"type": "challenge"}
	case v.Can.AddFinzo && t.chance(0.7):
		return obj{"type": "finzo", "letter": letter}
	}
	return obj{"type": "add", "letter": letter}
}

// playStory makes characters and fights Duplicate conflicts, whose words are secret.
func (t *tab) playStory() {
	g := t.table
	if t.chance(0.15) {
		t.send(&message{Type: "sync", Game: g.ID})
		return
	}
	action := t.chooseStory(decode[story.View](g.State), *g.You)
	t.serial++
	action["id"] = fmt.Sprint(t.serial)
	t.send(&message{Type: "act", Game: g.ID, Action: action})
}

func (t *tab) chooseStory(v story.View, seat int) obj {
	own := slices.IndexFunc(v.Characters, func(c story.Character) bool { return c.Seat == seat })
	c, isGM := v.Conflict, seat == v.GM
	open := c != nil && c.Phase != story.Done
	switch {
	case v.Hand != "":
		return obj{"type": "create_character", "name": fmt.Sprint("Number ", seat), "words": []string{}}
	case own < 0 && !isGM:
		return obj{"type": "draw_character"}
	case isGM && open && t.chance(0.1):
		return obj{"type": pick(t.run, "cancel_conflict", "close_conflict"), "conflict": c.ID}
	case isGM && !open && len(v.Characters) > 1:
		sides := []int{pick(t.run, v.Characters...).ID, pick(t.run, v.Characters...).ID}
		return obj{"type": "start_conflict", "kind": "duplicate", "characters": sides}
	case open && own >= 0:
		for _, side := range c.Sides {
			if side.Character == v.Characters[own].ID && side.Need == story.NeedWord {
				return obj{"type": "play", "conflict": c.ID, "word": t.spell(side.Hand)}
			}
		}
	}
	return obj{"type": "narrate", "text": "And so it went on."}
}

// spell returns a word of three letters from a hand, if a few tries find one.
func (t *tab) spell(hand string) string {
	tiles := []byte(hand + "zzz")
	for range 200 {
		t.rng.Shuffle(len(tiles), func(i, j int) { tiles[i], tiles[j] = tiles[j], tiles[i] })
		if _, ok := t.lexicons[0].Lookup(string(tiles[:3])); ok {
			break
		}
	}
	return string(tiles[:3])
}

// seatIn returns the tab's player's seat in a stored game, or [game.Nobody].
func (t *tab) seatIn(g *stored) int {
	if g == nil {
		return game.Nobody
	}
	return g.SeatOf(t.id)
}

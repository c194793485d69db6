package box

import (
	"slices"
	"testing"

	"pgregory.net/rapid"

	"github.com/audit/audit/report/pdf/internal/canvas"
)

// tracer makes boxes that note their number when drawn.
type tracer struct{ made, drawn []int }

func (tr *tracer) line(height float64) Box {
	id := len(tr.made)
	tr.made = append(tr.made, id)
	return Drawing(height, func(canvas.Page) { tr.drawn = append(tr.drawn, id) })
}

func (tr *tracer) lines(count int) *Stack {
	var boxes []Box
	for range count {
		boxes = append(boxes, tr.line(10))
	}
	return Series(boxes)
}

func (tr *tracer) pages(content Box, room float64) (pages [][]int, tallest float64) {
	for content != nil {
		var page Box
		page, content = Take(content, room)
		tr.drawn = nil
		page.Draw(canvas.Page{})
		pages, tallest = append(pages, tr.drawn), max(tallest, page.Height())
	}
	return pages, tallest
}

func TestWherePagesBreak(t *testing.T) {
	for name, c := range map[string]struct {
		build func(*tracer) Box
		want  [][]int
	}{
		"no last line alone": {func(tr *tracer) Box { return tr.lines(5) }, [][]int{{0, 1, 2}, {3, 4}}},
		"a heading stays with its text": {func(tr *tracer) Box {
			return new(Stack).Add(0, tr.line(20)).Lead(0, tr.line(10)).Add(0, tr.lines(2))
		}, [][]int{{0}, {1, 2, 3}}},
		"a small box moves whole": {func(tr *tracer) Box {
			return new(Stack).Add(0, tr.line(20)).Add(0, Together(tr.lines(4), 40))
		}, [][]int{{0}, {1, 2, 3, 4}}},
		"a header repeats":       {func(tr *tracer) Box { return Headed(tr.line(10), tr.lines(5)) }, [][]int{{0, 1, 2, 3}, {0, 4, 5}}},
		"a reminder comes later": {func(tr *tracer) Box { return Resumed(tr.line(10), tr.lines(6)) }, [][]int{{1, 2, 3, 4}, {0, 5, 6}}},
		"a row is cut across": {func(tr *tracer) Box {
			return Row{{Box: tr.lines(1)}, {Box: tr.lines(6)}}
		}, [][]int{{0, 1, 2, 3, 4}, {5, 6}}},
		"no gap at the top": {func(tr *tracer) Box { return new(Stack).Add(0, tr.line(40)).Add(30, tr.lines(4)) }, [][]int{{0}, {1, 2, 3, 4}}},
	} {
		tr := new(tracer)
		if got, _ := tr.pages(c.build(tr), 40); !slices.EqualFunc(got, c.want, slices.Equal) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestATallRowMayStandAlone(t *testing.T) {
	tr := new(tracer)
	got, _ := tr.pages(new(Stack).Add(0, tr.line(100)).Add(0, Series([]Box{tr.line(290), tr.line(20)})), 400)
	if !slices.EqualFunc(got, [][]int{{0, 1}, {2}}, slices.Equal) {
		t.Errorf("got %v", got)
	}
}

func (tr *tracer) random(t *rapid.T, depth int) Box {
	if depth == 0 {
		return tr.lines(rapid.IntRange(0, 15).Draw(t, "lines"))
	}
	first := tr.random(t, depth-1)
	switch rapid.IntRange(0, 4).Draw(t, "kind") {
	case 0:
		return new(Stack).Add(0, first).Add(7, tr.random(t, depth-1))
	case 1:
		return new(Stack).Lead(0, first).Add(3, tr.random(t, depth-1))
	case 2:
		return Row{{Box: first}, {Box: tr.random(t, depth-1)}}
	case 3:
		return Frame{Content: first, Top: 4, Bottom: 5}
	}
	return Together(first, 200)
}

func TestAnyArrangementFitsItsPagesAndLosesNothing(t *testing.T) {
	rapid.Check(t, func(t *rapid.T) {
		tr, room := new(tracer), float64(rapid.IntRange(60, 150).Draw(t, "room"))
		pages, tallest := tr.pages(tr.random(t, 5), room)
		if drawn := slices.Sorted(slices.Values(slices.Concat(pages...))); tallest > room || !slices.Equal(drawn, tr.made) {
			t.Fatalf("the tallest page is %v of %v; drew %v", tallest, room, pages)
		}
	})
}

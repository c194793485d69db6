package box

import (
	"slices"

	"github.com/audit/audit/report/pdf/internal/canvas"
)

// Stack is boxes one below another. The zero Stack is empty.
type Stack struct {
	items  []item
	height float64
}

type item struct {
	Box
	gap     float64           // above the box, unless it comes first on its page
	keep    bool              // stays with the next item
	divider func(canvas.Page) // drawn in the middle of the gap, if not nil
}

// Add puts a box at the bottom, after a gap. It leaves out a box with no height.
func (s *Stack) Add(gap float64, b Box) *Stack { return s.add(item{Box: b, gap: gap}) }

// Lead adds a box that stays on one page with the start of the next.
func (s *Stack) Lead(gap float64, b Box) *Stack { return s.add(item{Box: b, gap: gap, keep: true}) }

// Divide adds a box below a divider, which is left out at the top of a page.
func (s *Stack) Divide(gap float64, divider func(canvas.Page), b Box) *Stack {
	return s.add(item{Box: b, gap: gap, divider: divider})
}

// Series stacks lines or rows, and leaves neither the first nor the last alone
// on a page, unless moving them would leave a hole.
func Series(boxes []Box) *Stack {
	const tall = 80
	s := &Stack{items: make([]item, 0, len(boxes))}
	for i, b := range boxes {
		s.add(item{Box: b, keep: (i == 0 || i == len(boxes)-2) && b.Height() < tall})
	}
	return s
}

func (s *Stack) add(next item) *Stack {
	if next.Height() == 0 {
		return s
	}
	if len(s.items) == 0 {
		next.gap, next.divider = 0, nil
	}
	s.items, s.height = append(s.items, next), s.height+next.gap+next.Height()
	return s
}

// Height includes the gaps.
func (s *Stack) Height() float64 { return s.height }

// Draw draws each box in turn.
func (s *Stack) Draw(page canvas.Page) {
	y := 0.0
	for _, it := range s.items {
		if it.divider != nil {
			it.divider(page.At(0, y+it.gap/2))
		}
		it.Draw(page.At(0, y+it.gap))
		y += it.gap + it.Height()
	}
}

func (s *Stack) split(room float64, must bool) (head, tail Box) {
	if len(s.items) == 0 {
		return nil, nil
	}
	over := 0 // the first item that does not fit
	for ; over < len(s.items)-1 && s.items[over].gap+s.items[over].Height() <= room; over++ {
		room -= s.items[over].gap + s.items[over].Height()
	}
	start := over // of the items that must stay with it
	for start > 0 && s.items[start-1].keep {
		start--
	}
	it := s.items[over]
	if top, bottom := it.split(room-it.gap, must && start == 0); top != nil {
		return stackOf(s.items[:over], []item{{top, it.gap, false, it.divider}}), stackOf([]item{{Box: bottom, keep: it.keep}}, s.items[over+1:])
	}
	if start == 0 && must {
		start = over
	}
	if start == 0 {
		return nil, nil
	}
	return stackOf(s.items[:start]), stackOf(s.items[start:])
}

func stackOf(parts ...[]item) *Stack {
	items := slices.Concat(parts...)
	s := &Stack{items: items[:0]}
	for _, it := range items {
		s.add(it)
	}
	return s
}

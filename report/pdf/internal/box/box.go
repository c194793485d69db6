// Package box arranges content in boxes that know their height and can be cut
// in two at the foot of a page. A box is built for one width, and never changes.
package box

import "github.com/audit/audit/report/pdf/internal/canvas"

// Box is a part of a page.
type Box interface {
	Height() float64
	// Draw draws the box with its top left corner at the page's origin.
	Draw(page canvas.Page)
	// split cuts a box that is taller than room, so that head fits. Head is nil if
	// there is no good place to cut. With must, any place is good enough.
	split(room float64, must bool) (head, tail Box)
}

// Take cuts what fills one page off the top of a box. Rest is nil if nothing is left.
func Take(b Box, room float64) (page, rest Box) {
	if b.Height() <= room {
		return b, nil
	}
	if page, rest = b.split(room, true); page == nil {
		return b, nil
	}
	return page, rest
}

// Drawing is a box that cannot be cut.
func Drawing(height float64, draw func(canvas.Page)) Box { return &drawing{height, draw} }

type drawing struct {
	height float64
	draw   func(canvas.Page)
}

func (d *drawing) Height() float64                { return d.height }
func (d *drawing) Draw(page canvas.Page)          { d.draw(page) }
func (d *drawing) split(float64, bool) (_, _ Box) { return nil, nil }

// Together keeps a box on one page, unless it is taller than limit.
func Together(b Box, limit float64) Box {
	if b.Height() > limit {
		return b
	}
	return together{b}
}

type together struct{ Box }

func (t together) split(room float64, must bool) (head, tail Box) {
	if !must {
		return nil, nil
	}
	return t.Box.split(room, must)
}

// Headed puts a header above a body, and repeats it on each page.
func Headed(header, body Box) Box { return headed{header, body} }

type headed struct{ header, body Box }

func (h headed) Height() float64 { return h.header.Height() + h.body.Height() }

func (h headed) Draw(page canvas.Page) {
	h.header.Draw(page)
	h.body.Draw(page.At(0, h.header.Height()))
}

func (h headed) split(room float64, must bool) (head, tail Box) {
	if head, tail = h.body.split(room-h.header.Height(), must); head == nil {
		return nil, nil
	}
	return headed{h.header, head}, headed{h.header, tail}
}

// Resumed puts a reminder above a body on each page but its first.
func Resumed(reminder, body Box) Box { return resumed{body, reminder} }

type resumed struct {
	Box
	reminder Box
}

func (r resumed) split(room float64, must bool) (head, tail Box) {
	if head, tail = r.Box.split(room, must); head == nil {
		return nil, nil
	}
	return head, headed{r.reminder, tail}
}

package box

import "github.com/audit/audit/report/pdf/internal/canvas"

// Frame pads a box and decorates it. Where the box is cut, each piece gets both.
type Frame struct {
	Content           Box
	Top, Bottom, Left float64
	// Behind and Above may be nil. They draw before and after the content.
	Behind, Above func(page canvas.Page, piece Piece)

	cutAbove, cutBelow bool
}

// Piece is the part of a frame that is on one page.
type Piece struct {
	Height float64
	// First and Last are false where the frame continues from the page before, or on the next.
	First, Last bool
}

// Height includes the padding.
func (f Frame) Height() float64 { return f.Top + f.Content.Height() + f.Bottom }

// Draw draws the decoration and the content.
func (f Frame) Draw(page canvas.Page) {
	piece := Piece{f.Height(), !f.cutAbove, !f.cutBelow}
	if f.Behind != nil {
		f.Behind(page, piece)
	}
	f.Content.Draw(page.At(f.Left, f.Top))
	if f.Above != nil {
		f.Above(page, piece)
	}
}

func (f Frame) split(room float64, must bool) (head, tail Box) {
	top, bottom := f, f
	if top.Content, bottom.Content = f.Content.split(room-f.Top-f.Bottom, must); top.Content == nil {
		return nil, nil
	}
	top.cutBelow, bottom.cutAbove = true, true
	return top, bottom
}

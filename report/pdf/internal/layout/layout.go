// Package layout is the design of the PDF: it turns each element of a document
// into boxes, and the boxes into pages. Lengths are points.
package layout

import (
	"fmt"
	"io"

	"github.com/audit/audit/report/internal/doc"
	"github.com/audit/audit/report/pdf/internal/canvas"
	"github.com/audit/audit/report/pdf/internal/font"
	"github.com/audit/audit/report/pdf/internal/typeset"
)

const (
	sideMargin   = 54
	topMargin    = 60
	bottomMargin = 60
)

// Losses are what a PDF could not show as it is.
type Losses struct {
	// Characters were printed as escapes.
	Characters []rune
	// Chapters are the titles of those that the page limit cut short or left out.
	Chapters []string
}

// layout is one document being laid out.
type layout struct {
	palette
	document *doc.Document
	canvas   *canvas.Canvas
	setter   *typeset.Setter
	logo     *canvas.Image // nil if there is none
	paper    size
	body     size // the paper inside its margins

	// running is the title of the chapter that the last page left unfinished.
	running string
	// escapesOn has the pages that show a character by its number.
	escapesOn map[int]bool
	// later is drawn once every page has its number.
	later []func()
}

type size struct{ width, height float64 }

// Write lays the document out and writes it as a PDF.
func Write(w io.Writer, document *doc.Document, fonts *font.Library) (Losses, error) {
	paper := size{595.28, 841.89}
	if document.Paper == doc.Letter {
		paper = size{612, 792}
	}
	l := &layout{
		palette: newPalette(document.Palette), document: document, canvas: canvas.New(paper.width, paper.height), setter: typeset.New(fonts),
		paper: paper, body: size{paper.width - 2*sideMargin, paper.height - topMargin - bottomMargin}, escapesOn: map[int]bool{},
	}
	if document.Logo != nil {
		var err error
		if l.logo, err = canvas.NewImage(document.Logo.Data); err != nil {
			return Losses{}, fmt.Errorf("the logo: %w", err)
		}
	}
	var losses Losses
	if document.OnePage {
		l.drawOnePage()
	} else {
		losses.Chapters = l.drawPages()
	}
	for _, draw := range l.later {
		draw()
	}
	losses.Characters = l.setter.Missing()
	return losses, l.canvas.Write(w, canvas.Info{
		Title: document.Title, Author: document.Author, Creator: document.Author, Subject: document.Cover.Subtitle,
		Lang: string(document.Lang), Date: document.Date,
	})
}

package msg

import (
	"errors"
	"fmt"
	"strings"

	"golang.org/x/text/feature/plural"
	"golang.org/x/text/language"
	"golang.org/x/text/message"
)

// maxPrintSteps bounds the work for one text. A stored result brings its own
// messages, and nested ones could otherwise multiply without end.
const maxPrintSteps = 5000

// Printer prints texts in one language. It is safe for concurrent use.
type Printer struct {
	lang     Lang
	tag      language.Tag
	numbers  *message.Printer
	catalogs []Catalog
}

// Span is a run of printed text, either prose or code.
type Span struct {
	Text string
	Code bool
}

// NewPrinter looks keys up in the catalogs in order, first in lang and then in English.
func NewPrinter(lang Lang, catalogs ...Catalog) *Printer {
	tag := language.Make(string(lang))
	return &Printer{lang, tag, message.NewPrinter(tag), append([]Catalog{formats()}, catalogs...)}
}

// Lang returns the printer's language.
func (p *Printer) Lang() Lang { return p.lang }

// Has reports whether a catalog holds the key.
func (p *Printer) Has(key string) bool {
	_, ok := p.lookup(key)
	return ok
}

// Spans prints t. A missing message prints as its key, a missing argument as its placeholder.
func (p *Printer) Spans(t Text) []Span { return p.print(t).spans }

// String prints t with no mark around code.
func (p *Printer) String(t Text) string {
	var out strings.Builder
	for _, span := range p.Spans(t) {
		out.WriteString(span.Text)
	}
	return out.String()
}

// Say prints the message with this key.
func (p *Printer) Say(key string, arguments ...Argument) string {
	return p.String(New(key, arguments...))
}

// Verify reports the messages and arguments that t lacks.
func (p *Printer) Verify(t Text) error { return errors.Join(p.print(t).faults...) }

func (p *Printer) lookup(key string) (Message, bool) {
	for _, lang := range [...]Lang{p.lang, English} {
		for _, catalog := range p.catalogs {
			if found, ok := catalog[lang][key]; ok {
				return found, true
			}
		}
	}
	return Message{}, false
}

// printout is one text being printed.
type printout struct {
	*Printer
	spans  []Span
	faults []error
	steps  int
}

func (p *Printer) print(t Text) *printout {
	out := &printout{Printer: p}
	out.text(t, false)
	return out
}

func (o *printout) text(t Text, code bool) {
	if o.steps++; o.steps > maxPrintSteps {
		return
	}
	switch t.kind {
	case kindPlain:
		o.write(t.str, code)
	case kindKey:
		o.message(t.str, t.args, code)
	case kindInt:
		o.write(o.numbers.Sprint(t.num), code)
	case kindBytes:
		o.text(o.size(t.num), code)
	case kindDate:
		o.text(date(t.num), code)
	case kindDuration:
		o.text(duration(t.num), code)
	case kindList:
		o.list(t.list, code)
	}
}

func (o *printout) message(key string, args Args, code bool) {
	found, ok := o.lookup(key)
	if !ok {
		o.faults = append(o.faults, fmt.Errorf("no message %s", key))
		o.write(key, code)
		return
	}
	for i, part := range strings.Split(o.form(key, found, args), "`") {
		o.fill(key, part, args, code || i%2 == 1)
	}
}

func (o *printout) form(key string, found Message, args Args) string {
	if found.One == "" {
		return found.Other
	}
	count := args["count"]
	if count.kind != kindInt {
		o.faults = append(o.faults, fmt.Errorf("%s has plural forms, but no count", key))
	}
	if plural.Cardinal.MatchPlural(o.tag, int(max(count.num, 0)), 0, 0, 0, 0) == plural.One {
		return found.One
	}
	return found.Other
}

func (o *printout) fill(key, part string, args Args, code bool) {
	done := 0
	for _, at := range placeholderPattern.FindAllStringIndex(part, -1) {
		name := part[at[0]+1 : at[1]-1]
		arg, ok := args[name]
		if !ok {
			o.faults = append(o.faults, fmt.Errorf("%s has no argument %s", key, name))
			continue
		}
		o.write(part[done:at[0]], code)
		o.text(arg, code)
		done = at[1]
	}
	o.write(part[done:], code)
}

func (o *printout) write(s string, code bool) {
	s = Visible(s)
	switch last := len(o.spans) - 1; {
	case s == "":
	case last >= 0 && o.spans[last].Code == code:
		o.spans[last].Text += s
	default:
		o.spans = append(o.spans, Span{s, code})
	}
}

package usage

import (
	"bytes"
	"encoding/xml"
	"net/url"
	"slices"
	"strings"

	"golang.org/x/net/html/charset"
)

type rslDocument struct {
	XMLName  xml.Name `xml:"rsl"`
	Contents []struct {
		URL      string       `xml:"url,attr"`
		Licences []rslLicence `xml:"license"`
	} `xml:"content"`
}

type rslLicence struct {
	Permits   []rslClause `xml:"permits"`
	Prohibits []rslClause `xml:"prohibits"`
	Payments  []rslClause `xml:"payment"`
}

type rslClause struct {
	Type   string `xml:"type,attr"`
	Values string `xml:",chardata"`
}

// RSL gives the terms of a licence file for the site as a whole, and reports whether it is such a file.
func RSL(content []byte) (Terms, bool) {
	var document rslDocument
	decoder := xml.NewDecoder(bytes.NewReader(content))
	decoder.CharsetReader = charset.NewReaderLabel
	terms := Terms{}
	if decoder.Decode(&document) != nil {
		return terms, false
	}
	// Licences are alternatives, so the most generous one that speaks of a use holds.
	generosity := []Answer{"", No, OnTerms, Yes}
	for _, part := range document.Contents {
		if address, err := url.Parse(part.URL); err != nil || !coversHome(address.Path) {
			continue
		}
		for _, use := range Uses() {
			best := 0
			for _, licence := range part.Licences {
				best = max(best, slices.Index(generosity, licence.answer(use)))
			}
			if generosity[best] != "" {
				terms[use] = generosity[best]
			}
		}
	}
	return terms, true
}

// answer is silent on a use that the licence does not list, since another licence may.
func (l rslLicence) answer(use Use) Answer {
	names := map[Use][]string{
		Search:   {"all", "search"},
		AIInput:  {"all", "ai-all", "ai-input"},
		Training: {"all", "ai-all", "ai-train"},
	}[use]
	lists := func(clause rslClause) bool {
		values := strings.Fields(strings.ReplaceAll(clause.Values, ",", " "))
		return clause.Type == "usage" && slices.ContainsFunc(values, func(value string) bool { return slices.Contains(names, value) })
	}
	narrows := func(clause rslClause) bool { return clause.Type != "usage" }
	costs := func(payment rslClause) bool { return payment.Type != "free" && payment.Type != "attribution" }
	switch {
	case slices.ContainsFunc(l.Prohibits, lists):
		return No
	case !slices.ContainsFunc(l.Permits, lists):
		return ""
	case slices.ContainsFunc(l.Payments, costs) || slices.ContainsFunc(slices.Concat(l.Permits, l.Prohibits), narrows):
		return OnTerms
	}
	return Yes
}

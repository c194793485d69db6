// Package msg keeps sentences out of Go code. A [Text] is a catalog key with
// typed arguments, and a [Printer] turns it into a sentence in one language.
//
// A catalog is a set of YAML files named LANG.yaml or TOPIC.LANG.yaml. Nested
// keys are joined with dots. In a message, {name} is an argument and backticks
// mark code. A message with the forms "one" and "other" is chosen by the
// argument "count".
//
// Messages are not Go templates, because a stored result carries its own
// messages and rendering one must never run code from it.
package msg

import (
	"fmt"
	"slices"
	"strings"
)

// Lang is a language that reports are written in.
type Lang string

// The languages of the built-in catalogs.
const (
	English Lang = "en"
	Korean  Lang = "ko"
	Spanish Lang = "es"
)

// Langs lists every language, English first.
func Langs() []Lang { return []Lang{English, Korean, Spanish} }

// ParseLang reads a language code such as "ko" or "es-MX". Empty means English.
func ParseLang(code string) (Lang, error) {
	base, _, _ := strings.Cut(strings.ReplaceAll(strings.TrimSpace(code), "_", "-"), "-")
	lang := Lang(strings.ToLower(base))
	switch {
	case code == "":
		return English, nil
	case slices.Contains(Langs(), lang):
		return lang, nil
	}
	return "", fmt.Errorf("unknown language %q: use en, ko or es", code)
}

package msg

import (
	"errors"
	"fmt"
	"maps"
	"regexp"
	"slices"
	"strings"
)

var (
	placeholderPattern = regexp.MustCompile(`\{\w+\}`)
	// These Korean particles change with the sound before them, which a
	// placeholder hides.
	particleAfterPlaceholder = regexp.MustCompile("\\}[`)’”]?(은|는|이|가|을|를|과|와|으로|로|이나|나|이라|라)")
)

// Verify reports every way in which the languages differ in keys or
// placeholders, and every message that cannot print well.
func (c Catalog) Verify() error {
	var faults []error
	for _, lang := range Langs() {
		for _, key := range slices.Sorted(maps.Keys(c[English])) {
			if fault := c.fault(lang, key); fault != "" {
				faults = append(faults, fmt.Errorf("%s: %s %s", lang, key, fault))
			}
		}
		for _, key := range slices.Sorted(maps.Keys(c[lang])) {
			if _, ok := c[English][key]; !ok {
				faults = append(faults, fmt.Errorf("%s: %s has no English message", lang, key))
			}
		}
	}
	return errors.Join(faults...)
}

func (c Catalog) fault(lang Lang, key string) string {
	message, english := c[lang][key], c[English][key]
	switch {
	case message.Other == "":
		return "is missing"
	case !slices.Equal(placeholders(message.Other), placeholders(english.Other)):
		return "has other placeholders than in English"
	case lang == Spanish && english.One != "" && message.One == "":
		return "has no singular form"
	case strings.Count(message.Other, "`")%2+strings.Count(message.One, "`")%2 != 0:
		return "has an unclosed backtick"
	case lang == Korean && particleAfterPlaceholder.MatchString(message.Other):
		return "has a particle right after a placeholder"
	}
	return ""
}

func placeholders(message string) []string {
	return slices.Compact(slices.Sorted(slices.Values(placeholderPattern.FindAllString(message, -1))))
}

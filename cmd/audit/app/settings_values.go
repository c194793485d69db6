package app

import (
	"encoding/json"
	"errors"
	"fmt"
	"time"

	"github.com/spf13/pflag"
)

// flagValues turns a value of the settings file into what would be typed after the flag, once or more.
func flagValues(flag *pflag.Flag, value any) ([]string, error) {
	items, isList := value.([]any)
	_, repeatable := flag.Value.(pflag.SliceValue)
	_, takesFields := flag.Value.(*acceptances)
	switch {
	case !isList:
		items = []any{value}
	case !repeatable && !takesFields:
		return nil, errors.New("it takes one value, not a list")
	}
	values := make([]string, len(items))
	for i, item := range items {
		var err error
		if fields, ok := item.(map[string]any); ok && takesFields {
			values[i], err = fieldsText(fields)
		} else {
			values[i], err = scalarText(item)
		}
		if err != nil {
			return nil, err
		}
	}
	return values, nil
}

func scalarText(value any) (string, error) {
	switch value := value.(type) {
	case string, bool, int, int64, uint64:
		return fmt.Sprint(value), nil
	case time.Time:
		return value.Format(time.DateOnly), nil
	case float64:
		// YAML has already dropped the zeros of 1.10 or of an ID such as 0123456789012389.
		return "", fmt.Errorf("%v was read as a decimal number: put it in quotes", value)
	case nil:
		return "", errors.New("an item is empty")
	default:
		return "", errors.New("it takes a plain value, with nothing nested under it")
	}
}

func fieldsText(fields map[string]any) (string, error) {
	texts := map[string]string{}
	for name, value := range fields {
		text, err := scalarText(value)
		if err != nil {
			return "", fmt.Errorf("%s: %w", name, err)
		}
		texts[name] = text
	}
	encoded, err := json.Marshal(texts)
	return string(encoded), err
}

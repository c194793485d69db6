package report

import (
	"bytes"
	"cmp"
	"encoding/hex"
	"errors"
	"fmt"
	"image"
	_ "image/jpeg" // a logo's format
	_ "image/png"  // a logo's format
	"strings"

	"golang.org/x/image/font/sfnt"

	"github.com/audit/audit/report/internal/doc"
)

const (
	maxLogoBytes  = 2 << 20
	maxLogoPixels = 12_000_000
	maxFontBytes  = 16 << 20

	defaultPrimary = "#16304f"
	defaultAccent  = "#1d5fae"
)

func checkColor(value string) error {
	if _, ok := parseColor(value); !ok && value != "" {
		return fmt.Errorf("%q is not a colour such as #1d5fae", value)
	}
	return nil
}

func parseColor(value string) (doc.Color, bool) {
	digits := strings.TrimPrefix(strings.TrimSpace(value), "#")
	if len(digits) == 3 {
		digits = string([]byte{digits[0], digits[0], digits[1], digits[1], digits[2], digits[2]})
	}
	rgb, err := hex.DecodeString(digits)
	if err != nil || len(rgb) != 3 {
		return doc.Color{}, false
	}
	return doc.Color{R: rgb[0], G: rgb[1], B: rgb[2]}, true
}

func (c BrandColors) palette() doc.Palette {
	first := func(values ...string) (color doc.Color) {
		for _, value := range values {
			if parsed, ok := parseColor(value); ok {
				return parsed
			}
		}
		return color
	}
	return doc.NewPalette(first(c.Primary, c.Accent, defaultPrimary), first(c.Accent, c.Primary, defaultAccent))
}

// checkLogo decodes the whole picture, since a file that was cut short has a sound header.
func checkLogo(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	if _, err := readLogo(data); err != nil {
		return err
	}
	if _, _, err := image.Decode(bytes.NewReader(data)); err != nil {
		return fmt.Errorf("the picture is damaged: %w", err)
	}
	return nil
}

func readLogo(data []byte) (*doc.Image, error) {
	if len(data) > maxLogoBytes {
		return nil, fmt.Errorf("the file is larger than %d MiB", maxLogoBytes>>20)
	}
	config, format, err := image.DecodeConfig(bytes.NewReader(data))
	switch {
	case format != "png" && format != "jpeg":
		return nil, errors.New("it is not a PNG or JPEG file")
	case err != nil || config.Width == 0 || config.Height == 0:
		return nil, fmt.Errorf("the picture is damaged: %w", cmp.Or(err, errors.New("it is empty")))
	case int64(config.Width)*int64(config.Height) > maxLogoPixels:
		return nil, fmt.Errorf("it has %d × %d pixels, and the limit is %d million", config.Width, config.Height, maxLogoPixels/1_000_000)
	}
	return &doc.Image{Data: data, Format: format, Width: config.Width, Height: config.Height}, nil
}

func checkFont(data []byte) error {
	if len(data) == 0 {
		return nil
	}
	if len(data) > maxFontBytes {
		return fmt.Errorf("the file is larger than %d MiB", maxFontBytes>>20)
	}
	switch string(data[:min(len(data), 4)]) {
	case "\x00\x01\x00\x00", "true":
	case "OTTO":
		return errors.New("it has PostScript outlines (.otf): use the font's TrueType file (.ttf)")
	case "wOFF", "wOF2":
		return errors.New("it is a web font (.woff): use the font's TrueType file (.ttf)")
	case "ttcf":
		return errors.New("it is a collection of fonts (.ttc): use one TrueType file (.ttf)")
	default:
		return errors.New("it is not a TrueType file (.ttf)")
	}
	if _, err := sfnt.Parse(data); err != nil {
		return fmt.Errorf("the font is damaged: %w", err)
	}
	return nil
}

// usable leaves out the faces that a renderer could not use.
func (f BrandFont) usable() doc.Font {
	if len(f.Regular) == 0 || checkFont(f.Regular) != nil {
		return doc.Font{}
	}
	if len(f.Bold) == 0 || checkFont(f.Bold) != nil {
		return doc.Font{Regular: f.Regular}
	}
	return doc.Font(f)
}

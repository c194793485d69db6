package report

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
)

// logoSide prints sharply at a logo's size on the cover.
const logoSide = 900

// shrinkLogo scales a large PNG down once, which every report of a batch would
// otherwise decode and carry. A JPEG is embedded without being decoded, and stays as it is.
func shrinkLogo(data []byte) []byte {
	source, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		return data
	}
	size := source.Bounds().Size()
	factor := ceilDiv(max(size.X, size.Y), logoSide)
	if factor <= 1 {
		return data
	}
	small := image.NewRGBA(image.Rect(0, 0, ceilDiv(size.X, factor), ceilDiv(size.Y, factor)))
	for y := range small.Rect.Dy() {
		for x := range small.Rect.Dx() {
			small.Set(x, y, average(source, image.Rect(x*factor, y*factor, (x+1)*factor, (y+1)*factor).Intersect(source.Bounds())))
		}
	}
	var encoded bytes.Buffer
	if png.Encode(&encoded, small) != nil || encoded.Len() > maxLogoBytes {
		return data
	}
	return encoded.Bytes()
}

// average keeps thin strokes, as x/image/draw's kernels would, without their large buffer.
func average(source image.Image, area image.Rectangle) color.Color {
	var red, green, blue, alpha, count uint64
	for y := area.Min.Y; y < area.Max.Y; y++ {
		for x := area.Min.X; x < area.Max.X; x++ {
			r, g, b, a := source.At(x, y).RGBA()
			red, green, blue, alpha, count = red+uint64(r), green+uint64(g), blue+uint64(b), alpha+uint64(a), count+1
		}
	}
	return color.RGBA64{R: uint16(red / count), G: uint16(green / count), B: uint16(blue / count), A: uint16(alpha / count)}
}

func ceilDiv(a, b int) int { return (a + b - 1) / b }

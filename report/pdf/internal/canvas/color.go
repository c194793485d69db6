package canvas

// Color is 0xRRGGBB.
type Color uint32

// White is the colour of the paper.
const White Color = 0xFFFFFF

// Mix moves a colour towards another, by a share from 0 to 1.
func (c Color) Mix(other Color, share float64) Color {
	var mixed Color
	for shift := 0; shift < 24; shift += 8 {
		from, to := float64(c>>shift&0xFF), float64(other>>shift&0xFF)
		mixed |= Color(from+(to-from)*share+0.5) << shift
	}
	return mixed
}

func (c Color) channels() (red, green, blue int) {
	return int(c >> 16 & 0xFF), int(c >> 8 & 0xFF), int(c & 0xFF)
}

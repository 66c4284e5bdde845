package synth

// Block is how many frames are mixed at a time: about 6 ms.
const Block = 256

// Bus is one block of stereo sound, with what is sent on to the reverb.
type Bus struct{ Left, Right, Send [Block]float32 }

// Add mixes from into b, with a gain that slides from start to end.
func (b *Bus) Add(from *Bus, start, end float32) {
	step := (end - start) / Block
	for i := range Block {
		gain := start + step*float32(i+1)
		b.Left[i] += from.Left[i] * gain
		b.Right[i] += from.Right[i] * gain
		b.Send[i] += from.Send[i] * gain
	}
}

// Event is one sounding of a clip, which is no longer than its track.
type Event struct {
	Start             int // in frames, from the top of the track
	Clip              Clip
	Left, Right, Send float32 // gains
}

// Track is a loop of events. A minute of music then costs only its distinct notes, and a note
// that rings past the end of the loop rings into its start, so that there is no seam.
type Track struct {
	Length int // in frames
	Events []Event
}

// Piece is tracks that play in time with each other, each at its own volume.
type Piece []Track

// Render adds to bus the block that starts at frame, counted from the moment
// that the track first began.
func (t Track) Render(bus *Bus, frame int64) {
	length := int64(t.Length)
	for lap := max(frame/length-1, 0); lap*length < frame+Block; lap++ {
		within := int(frame - lap*length)
		for i := range t.Events {
			e := &t.Events[i]
			if e.Start < within+Block && within < e.Start+len(e.Clip) {
				e.render(bus, within-e.Start)
			}
		}
	}
}

// render adds the block of the clip that starts at offset, which may be negative.
func (e *Event) render(bus *Bus, offset int) {
	clip, skip := e.Clip[max(offset, 0):min(offset+Block, len(e.Clip))], max(-offset, 0)
	left, right, send := bus.Left[skip:][:len(clip)], bus.Right[skip:][:len(clip)], bus.Send[skip:][:len(clip)]
	l, r, wet := e.Left, e.Right, e.Send
	for i, s := range clip {
		left[i] += s * l
		right[i] += s * r
		send[i] += s * wet
	}
}

// Loop makes a track of a stereo recording, whose clips it takes over. So many seconds
// of its end are blended into its start, so that it does not click however it was cut.
func Loop(left, right Clip, blend float64) Track {
	overlap := min(Samples(blend), len(left)/2)
	seconds := float64(overlap) / Rate
	return Track{Length: max(len(left)-overlap, 1), Events: []Event{
		{Clip: left.Fade(seconds, seconds), Left: 1},
		{Clip: right.Fade(seconds, seconds), Right: 1},
	}}
}

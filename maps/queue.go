package maps

import "math/bits"

// ringSize exceeds two diagonal steps, the most by which A*'s open priorities can differ.
const ringSize = 8192

// bucketQueue is a priority queue with one stack for each priority, in a ring.
// Among equals the newest comes first, which keeps A* on one of many equal paths.
type bucketQueue struct {
	// heads holds each stack's top as a place in pool. A stack ends at place 0.
	heads [ringSize]uint32
	// filled has a bit for each bucket in use, and words one for each of its words that is not 0.
	filled [ringSize / 64]uint64
	words  [2]uint64
	pool   []waiting
}

// waiting is a tile in the queue. To keep it to 16 bytes, its label holds the next place of its stack instead of the stamp.
type waiting struct {
	at    spot
	label label
}

func bucketOf(priority int32) uint32 { return uint32(priority) % ringSize }

func (q *bucketQueue) reset() {
	for word, filled := range q.filled {
		for ; filled != 0; filled &= filled - 1 {
			q.heads[word*64+bits.TrailingZeros64(filled)] = 0
		}
	}
	clear(q.filled[:])
	q.pool, q.words = append(q.pool[:0], waiting{}), [2]uint64{}
}

func (q *bucketQueue) push(priority int32, at spot, l label) {
	bucket := bucketOf(priority)
	q.pool, q.heads[bucket] = append(q.pool, waiting{at, l.unstamped() | label(q.heads[bucket])<<stampShift}), uint32(len(q.pool))
	q.filled[bucket/64] |= 1 << (bucket % 64)
	q.words[bucket/4096] |= 1 << (bucket / 64 % 64)
}

func (q *bucketQueue) empty(priority int32) bool { return q.heads[bucketOf(priority)] == 0 }

func (q *bucketQueue) pop(priority int32) (spot, label) {
	head := &q.heads[bucketOf(priority)]
	w := &q.pool[*head]
	*head = uint32(w.label >> stampShift)
	return w.at, w.label.unstamped()
}

// after gives up the lowest priority, whose stack is empty, and returns the next one in use, or -1.
func (q *bucketQueue) after(priority int32) int32 {
	bucket := bucketOf(priority)
	word := bucket / 64
	q.filled[word] &^= 1 << (bucket % 64)
	if rest := q.filled[word] >> (bucket % 64); rest != 0 {
		return priority + int32(bits.TrailingZeros64(rest))
	}
	if q.filled[word] == 0 {
		q.words[word/64] &^= 1 << (word % 64)
	}
	if q.words == [2]uint64{} {
		return -1
	}
	word = (word + 1) % (ringSize / 64)
	for q.words[word/64]>>(word%64) == 0 {
		word = (word/64 + 1) % 2 * 64
	}
	word += uint32(bits.TrailingZeros64(q.words[word/64] >> (word % 64)))
	return priority + int32((word*64+uint32(bits.TrailingZeros64(q.filled[word]))-bucket)%ringSize)
}

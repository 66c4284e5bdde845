package maps

import "math/bits"

// ringSize exceeds two diagonal steps, the most by which A*'s open priorities can differ.
const ringSize = 8192

// bucketQueue is a priority queue with one stack for each priority, in a ring.
// Among equals the newest comes first, which keeps A* on one of many equal paths.
type bucketQueue struct {
	heads [ringSize]int32
	// filled has a bit for each bucket in use, and words one for each of its words that is not 0.
	filled [ringSize / 64]uint64
	words  [2]uint64
	links  []queueLink
	lowest int32
	size   int
}

type queueLink struct {
	x, y int16
	next int32
}

func (q *bucketQueue) reset() {
	clear(q.filled[:])
	q.links, q.size, q.words = q.links[:0], 0, [2]uint64{}
}

func (q *bucketQueue) push(priority int32, x, y int) {
	bucket := uint32(priority) % ringSize
	word := bucket / 64
	// In an empty bucket the new link leads to -1.
	next := q.heads[bucket] | (int32(q.filled[word]>>(bucket%64)&1) - 1)
	q.filled[word] |= 1 << (bucket % 64)
	q.words[word/64] |= 1 << (word % 64)
	q.heads[bucket] = int32(len(q.links))
	q.links = append(q.links, queueLink{int16(x), int16(y), next})
	q.size++
}

func (q *bucketQueue) pop() (x, y int) {
	bucket := uint32(q.lowest) % ringSize
	if q.filled[bucket/64]>>(bucket%64) == 0 {
		bucket = q.wordAfter(bucket/64) * 64 % ringSize
	}
	bucket = (bucket + uint32(bits.TrailingZeros64(q.filled[bucket/64]>>(bucket%64)))) % ringSize
	word, link := bucket/64, q.links[q.heads[bucket]]
	if q.heads[bucket] = link.next; link.next < 0 {
		if q.filled[word] &^= 1 << (bucket % 64); q.filled[word] == 0 {
			q.words[word/64] &^= 1 << (word % 64)
		}
	}
	q.lowest = int32(bucket)
	q.size--
	return int(link.x), int(link.y)
}

// wordAfter returns the next word of filled, round the ring, that is not 0.
func (q *bucketQueue) wordAfter(word uint32) uint32 {
	word = (word + 1) % (ringSize / 64)
	for q.words[word/64]>>(word%64) == 0 {
		word = (word/64 + 1) % 2 * 64
	}
	return word + uint32(bits.TrailingZeros64(q.words[word/64]>>(word%64)))
}

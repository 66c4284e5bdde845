package maps

import "math/bits"

// ringSize exceeds two diagonal steps, the most by which A*'s open priorities can differ.
const ringSize = 8192

// bucketQueue is a priority queue with one stack for each priority, in a ring.
// Among equals the newest comes first, which keeps A* on one of many equal paths.
type bucketQueue struct {
	heads  [ringSize]int32
	filled [ringSize / 64]uint64
	links  []queueLink
	lowest int32
	size   int
}

type queueLink struct{ tile, next int32 }

func (q *bucketQueue) reset() {
	clear(q.filled[:])
	q.links, q.size = q.links[:0], 0
}

func (q *bucketQueue) push(priority, tile int32) {
	bucket, next := uint32(priority)%ringSize, int32(-1)
	if word, bit := &q.filled[bucket/64], uint64(1)<<(bucket%64); *word&bit != 0 {
		next = q.heads[bucket]
	} else {
		*word |= bit
	}
	q.heads[bucket] = int32(len(q.links))
	q.links = append(q.links, queueLink{tile, next})
	q.size++
}

func (q *bucketQueue) pop() int32 {
	bucket := uint32(q.lowest) % ringSize
	for q.filled[bucket/64]>>(bucket%64) == 0 {
		bucket = (bucket/64 + 1) * 64 % ringSize
	}
	bucket += uint32(bits.TrailingZeros64(q.filled[bucket/64] >> (bucket % 64)))
	link := q.links[q.heads[bucket]]
	if q.heads[bucket] = link.next; link.next < 0 {
		q.filled[bucket/64] &^= 1 << (bucket % 64)
	}
	q.lowest = int32(bucket)
	q.size--
	return link.tile
}

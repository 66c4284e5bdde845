package maps

// queue is a binary heap of tiles, with the lowest priority first. Among equals the
// newest comes first, which keeps a search on one of many equal paths.
type queue struct {
	// heap holds a priority in the upper half of each key, and in the lower half a place in pool, inverted.
	heap []uint64
	pool []waiting
}

type waiting struct {
	x, y  int32
	label label
}

func (q *queue) reset()      { q.heap, q.pool = q.heap[:0], q.pool[:0] }
func (q *queue) empty() bool { return len(q.heap) == 0 }

func (q *queue) push(priority int, at Tile, l label) {
	key := uint64(priority)<<32 | uint64(^uint32(len(q.pool)))
	q.pool, q.heap = append(q.pool, waiting{int32(at.X), int32(at.Y), l}), append(q.heap, key)
	q.lift(len(q.heap)-1, key)
}

// lift puts a key in the hole at i, or as far above it as it belongs.
func (q *queue) lift(i int, key uint64) {
	heap := q.heap
	for ; i > 0 && key < heap[(i-1)/2]; i = (i - 1) / 2 {
		heap[i] = heap[(i-1)/2]
	}
	heap[i] = key
}

func (q *queue) pop() (Tile, label) {
	heap, last := q.heap, len(q.heap)-1
	first, hole := q.pool[^uint32(heap[0])], 0
	// The hole sinks to the bottom with no branch to mispredict, and the last key fills it.
	for child := 1; child < last; child = 2*hole + 1 {
		child += int((heap[child+1] - heap[child]) >> 63)
		heap[hole], hole = heap[child], child
	}
	q.lift(hole, heap[last])
	q.heap = heap[:last]
	return Tile{int(first.x), int(first.y)}, first.label
}

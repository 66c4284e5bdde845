// Package edit changes a pack's files, and leaves their comments, order and layout as their author had them.
//
// A [Pack] is a folder that is open for editing. It holds each JSON file as bytes that never change: an edit
// makes new bytes, so a step of undo, a [Snapshot] and the state on disk are each just a set of files.
// Where two hands have changed one file, as an author's text editor and this package may, one merge settles it.
package edit

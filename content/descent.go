package content

// Descent is a run of generated floors, with drafts and doors between them.
type Descent struct {
	Definition
}

package chat

import (
	"context"
	"errors"
)

// Address names a place or a posted message. Only the adapter that made it can
// read it, and it stays valid across restarts.
type Address string

// Outbox posts to one platform.
type Outbox interface {
	// Send posts a reply and returns its address, which is empty if the post
	// cannot be changed later. Where the platform allows, sending again with
	// the same key does not post twice.
	Send(ctx context.Context, to Address, reply Reply, key string) (Address, error)
	// Edit replaces a posted reply and returns its address from now on.
	Edit(ctx context.Context, at Address, reply Reply) (Address, error)
	// Delete removes a posted reply. It is no error if it is already gone.
	Delete(ctx context.Context, at Address) error
}

// ErrGone is Edit's error when the reply has been deleted.
var ErrGone = errors.New("the message is gone")

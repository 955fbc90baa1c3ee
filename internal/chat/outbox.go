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

// Courier is an Outbox that can also speak first.
type Courier interface {
	Outbox
	// Platform is the name that the ids of its spaces start with.
	Platform() string
	// Channel is where a channel's members read, and Direct where one user alone does.
	Channel(ChannelID) Address
	Direct(UserID) Address
}

var (
	// ErrGone is Edit's error when the reply has been deleted, or its address has expired.
	ErrGone = errors.New("the message is gone")
	// ErrUnsure marks a failed post that may have gone through, so that sending it
	// again could double it.
	ErrUnsure = errors.New("the post was not confirmed")
)

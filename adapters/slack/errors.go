package slack

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/slack-go/slack"

	"moobot/internal/chat"
	"moobot/internal/chat/transport"
)

// errorCode returns Slack's name for an error, or "".
func errorCode(err error) string {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	return refusal.Err
}

func isBadToken(err error) bool {
	return slices.Contains([]string{"invalid_auth", "not_authed", "account_inactive", "token_revoked", "token_expired", "not_allowed_token_type"}, errorCode(err))
}

// watch stops the adapter if err says that the bot token is dead. It returns
// err with what else Slack said about it.
func (a *Adapter) watch(err error) error {
	if isBadToken(err) {
		a.stop(transport.Finding{Code: transport.SlackBotToken, Detail: errorCode(err)})
	}
	if refusal, ok := errors.AsType[slack.SlackErrorResponse](err); ok {
		if detail := strings.TrimSpace(strings.Join(append(refusal.ResponseMetadata.Messages, refusal.Needed), " ")); detail != "" {
			return errors.Join(err, errors.New(detail))
		}
	}
	return err
}

// wasRefused reports whether a post surely did not happen, so that trying
// another way cannot double it.
func wasRefused(err error) bool {
	code := errorCode(err)
	// Slack says of these that part of the call may have succeeded.
	return code != "" && code != "internal_error" && code != "fatal_error" || errors.Is(err, transport.ErrRateLimited)
}

// markUnsure is for a new post. An edit can always be made again.
func markUnsure(err error) error {
	if err == nil || wasRefused(err) || transport.NeverSent(err) {
		return err
	}
	return fmt.Errorf("%w: %w", chat.ErrUnsure, err)
}

func isGone(err error) bool {
	return slices.Contains([]string{"message_not_found", "channel_not_found", "file_not_found", "file_deleted"}, errorCode(err))
}

// isFinal reports whether an edit was refused because the message can no longer be changed.
func isFinal(err error) bool {
	return isGone(err) || slices.Contains([]string{"not_in_channel", "cant_update_message", "edit_window_closed"}, errorCode(err))
}

// diagnose adds to an error the [transport.Finding] that names its mend.
func diagnose(err error) error {
	if err == nil {
		return nil
	}
	return transport.Scrub(fmt.Errorf("%w: %w", findingFor(err), err))
}

func findingFor(err error) transport.Finding {
	refusal, _ := errors.AsType[slack.SlackErrorResponse](err)
	finding := transport.Finding{Code: transport.SlackRefused, Detail: refusal.Err}
	switch code := refusal.Err; {
	case code == "":
		finding = transport.Finding{Code: transport.Unreachable, Detail: transport.Scrub(err).Error()}
	case isBadToken(err):
		finding.Code = transport.SlackBotToken
	case code == "missing_scope":
		finding = transport.Finding{Code: transport.SlackScopes, Detail: cmp.Or(refusal.Needed, code)}
	case code == "not_in_channel":
		finding.Code = transport.SlackNotInvited
	case code == "channel_not_found", code == "invalid_channel":
		finding.Code = transport.SlackNoChannel
	case code == "is_archived", code == "posting_to_channel_denied", strings.HasPrefix(code, "restricted_action"):
		finding.Code = transport.SlackClosed
	case code == "storage_limit_reached", code == "file_type_not_allowed", strings.HasPrefix(code, "file_upload"):
		finding.Code = transport.SlackUploads
	}
	return finding
}

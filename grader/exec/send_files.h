#pragma once

#include <sys/socket.h>

#include <cstring>
#include <span>

#include "grader/exec/protocol.h"

namespace prejudge {

/// Sends one packet, with the descriptors of a run and at most one more. False, with errno set, if it cannot.
inline bool send_files(int socket, iovec data, std::span<const int> files, int flags = 0) {
  alignas(cmsghdr) std::array<char, CMSG_SPACE((protocol::kMaxFiles + 1) * sizeof(int))> control{};
  msghdr message{nullptr, 0, &data, 1, control.data(), CMSG_SPACE(files.size_bytes()), 0};
  cmsghdr* rights = CMSG_FIRSTHDR(&message);
  rights->cmsg_len = CMSG_LEN(files.size_bytes());
  rights->cmsg_level = SOL_SOCKET;
  rights->cmsg_type = SCM_RIGHTS;
  std::memcpy(CMSG_DATA(rights), files.data(), files.size_bytes());
  return sendmsg(socket, &message, MSG_NOSIGNAL | flags) >= 0;
}

}  // namespace prejudge

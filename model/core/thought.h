// SPDX-License-Identifier: MIT
#pragma once

#include <functional>
#include <stop_token>

namespace parlour {

/// Work that may take a while. It holds copies of all that it needs, so any thread may run it.
/// Once a stop is requested it should return soon, and its answer is thrown away.
template <class Answer>
using Thought = std::function<Answer(const std::stop_token&)>;

/// For an answer that needs no thinking about.
template <class Answer>
Thought<Answer> decided(Answer answer)
{
    return [answer = std::move(answer)](const std::stop_token&) { return answer; };
}

} // namespace parlour

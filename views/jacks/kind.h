// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/table_kind.h"

namespace parlour::jacks {

const TableKind& tableKind();

} // namespace parlour::jacks

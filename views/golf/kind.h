// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/table_kind.h"

namespace parlour::golf {

const TableKind& tableKind();

} // namespace parlour::golf

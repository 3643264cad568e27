// SPDX-License-Identifier: MIT
#pragma once

#include "views/common/table_kind.h"

namespace parlour::dominoes {

const TableKind& tableKind();

} // namespace parlour::dominoes

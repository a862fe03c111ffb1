#include "run/build_result.h"

namespace gpuwiz
{

QStringList namesOf(Outcome /*tag*/)
{
    return {"verified", "built", "failed", "cancelled"};
}

QStringList namesOf(CheckState /*tag*/)
{
    return {"passed", "failed", "skipped"};
}

} // namespace gpuwiz

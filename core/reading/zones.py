"""Times with a zone, as the clocks there showed them.

pyarrow relies on the system's table of zones, which Windows may lack. Python has its own.
"""

from zoneinfo import ZoneInfo

import numpy as np
import pandas as pd
import pyarrow as pa

_TICKS_IN_A_SECOND = {"s": 1, "ms": 10**3, "us": 10**6, "ns": 10**9}
# From 1906 to 2096. Placeholders such as 9999-12-31 lie beyond what the zones' rules can take.
_EARLIEST, _LATEST = -2 * 10**9, 4 * 10**9


def without_zone(column: pa.Array) -> pa.Array:
    """Any other column is returned as it is. A zone that nobody knows is taken for UTC."""
    if not pa.types.is_timestamp(column.type) or not column.type.tz:
        return column
    per_second = _TICKS_IN_A_SECOND[column.type.unit]
    ticks = column.cast(pa.int64()).fill_null(0).to_numpy()
    seconds = np.clip(ticks // per_second, _EARLIEST, _LATEST)
    name = column.type.tz
    try:
        zone = name if name.startswith(("+", "-")) else ZoneInfo(name)
        zoned = pd.DatetimeIndex(seconds.astype("datetime64[s]"), tz="UTC").tz_convert(zone)
    except (LookupError, ValueError, OSError):
        return column.cast(pa.timestamp(column.type.unit))
    local = zoned.tz_localize(None).to_numpy().astype(np.int64)
    ahead = np.where(seconds == ticks // per_second, local - seconds, 0)
    blank = column.is_null().to_numpy(zero_copy_only=False)
    return pa.array(ticks + ahead * per_second, pa.timestamp(column.type.unit), mask=blank)

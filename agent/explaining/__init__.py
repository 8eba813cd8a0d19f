"""Why a policy acted as it did, and how two policies differ."""

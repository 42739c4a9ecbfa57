"""The standalone app: `python -m resources.packaging.build`."""

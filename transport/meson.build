transport_sources = []

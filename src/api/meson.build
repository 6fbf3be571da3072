api_link_arguments = []
api_link_depends = []

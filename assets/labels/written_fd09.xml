<document>
  <sentences docid="written_fd09">
    <amr id="written_fd09.1" order="1" />
    <amr id="written_fd09.2" order="2" />
    <amr id="written_fd09.3" order="3" />
    <amr id="written_fd09.4" order="4" />
    <amr id="written_fd09.5" order="5" />
    <amr id="written_fd09.6" order="6" />
    <amr id="written_fd09.7" order="7" />
    <amr id="written_fd09.8" order="8" />
    <amr id="written_fd09.9" order="9" />
    <amr id="written_fd09.10" order="10" />
    <amr id="written_fd09.11" order="11" />
    <amr id="written_fd09.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fd09.1" variable="p" concept="person" />
        <mention id="written_fd09.7" variable="h" concept="he" />
        <mention id="written_fd09.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fd09.1" variable="t" concept="take-01" />
        <implicitrole id="written_fd09.1" parentvariable="r" parentconcept="respond-01" argument="ARG1" />
        <mention id="written_fd09.2" variable="i" concept="it" />
        <mention id="written_fd09.9" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fd09.1" variable="p2" concept="peninsula" />
        <mention id="written_fd09.3" variable="t" concept="there" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fd09.1" variable="w" concept="we" />
        <mention id="written_fd09.7" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fd09.3" variable="c" concept="country" />
        <implicitrole id="written_fd09.3" parentvariable="j" parentconcept="join-01" argument="ARG1" />
        <mention id="written_fd09.7" variable="c2" concept="country" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fd09.5" variable="g" concept="give-up-07" />
        <mention id="written_fd09.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fd09.5" variable="c" concept="country" />
        <implicitrole id="written_fd09.5" parentvariable="p" parentconcept="promise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fd09.8" variable="c" concept="country" />
        <mention id="written_fd09.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fd09.8" variable="b" concept="beg-01" />
        <implicitrole id="written_fd09.9" parentvariable="c" parentconcept="cause-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fd09.11" variable="p" concept="person" />
        <implicitrole id="written_fd09.11" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fd09.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fd09.11" variable="p2" concept="person" />
        <mention id="written_fd09.12" variable="h" concept="he" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

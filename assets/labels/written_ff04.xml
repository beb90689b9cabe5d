<document>
  <sentences docid="written_ff04">
    <amr id="written_ff04.1" order="1" />
    <amr id="written_ff04.2" order="2" />
    <amr id="written_ff04.3" order="3" />
    <amr id="written_ff04.4" order="4" />
    <amr id="written_ff04.5" order="5" />
    <amr id="written_ff04.6" order="6" />
    <amr id="written_ff04.7" order="7" />
    <amr id="written_ff04.8" order="8" />
    <amr id="written_ff04.9" order="9" />
    <amr id="written_ff04.10" order="10" />
    <amr id="written_ff04.11" order="11" />
    <amr id="written_ff04.12" order="12" />
    <amr id="written_ff04.13" order="13" />
    <amr id="written_ff04.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_ff04.1" variable="i" concept="i" />
        <mention id="written_ff04.2" variable="i" concept="i" />
        <mention id="written_ff04.3" variable="i" concept="i" />
        <mention id="written_ff04.4" variable="i" concept="i" />
        <mention id="written_ff04.6" variable="y" concept="you" />
        <mention id="written_ff04.9" variable="i" concept="i" />
        <mention id="written_ff04.14" variable="i" concept="i" />
        <implicitrole id="written_ff04.14" parentvariable="s2" parentconcept="supervise-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_ff04.2" variable="f" concept="factory" />
        <mention id="written_ff04.12" variable="w" concept="we" />
        <implicitrole id="written_ff04.12" parentvariable="a3" parentconcept="apply-01" argument="ARG2" />
        <implicitrole id="written_ff04.13" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_ff04.3" variable="m" concept="man" />
        <mention id="written_ff04.4" variable="m2" concept="man" />
        <mention id="written_ff04.5" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_ff04.3" variable="p" concept="person" />
        <mention id="written_ff04.4" variable="b2" concept="boy" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_ff04.3" variable="t" concept="tell-01" />
        <mention id="written_ff04.5" variable="e" concept="event" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_ff04.7" variable="i" concept="i" />
        <mention id="written_ff04.14" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_ff04.7" variable="p" concept="person" />
        <mention id="written_ff04.8" variable="h" concept="he" />
        <implicitrole id="written_ff04.8" parentvariable="a" parentconcept="apply-01" argument="ARG0" />
        <mention id="written_ff04.9" variable="h" concept="he" />
        <mention id="written_ff04.10" variable="h" concept="he" />
        <mention id="written_ff04.14" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_ff04.7" variable="a" concept="agency" />
        <mention id="written_ff04.9" variable="a2" concept="agency" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_ff04.10" variable="p" concept="political-party" />
        <mention id="written_ff04.11" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_ff04.12" variable="v" concept="vacancy" />
        <implicitrole id="written_ff04.12" parentvariable="a3" parentconcept="apply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_ff04.12" variable="p" concept="person" />
        <mention id="written_ff04.13" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_fg13">
    <amr id="written_fg13.1" order="1" />
    <amr id="written_fg13.2" order="2" />
    <amr id="written_fg13.3" order="3" />
    <amr id="written_fg13.4" order="4" />
    <amr id="written_fg13.5" order="5" />
    <amr id="written_fg13.6" order="6" />
    <amr id="written_fg13.7" order="7" />
    <amr id="written_fg13.8" order="8" />
    <amr id="written_fg13.9" order="9" />
    <amr id="written_fg13.10" order="10" />
    <amr id="written_fg13.11" order="11" />
    <amr id="written_fg13.12" order="12" />
    <amr id="written_fg13.13" order="13" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fg13.1" variable="p" concept="person" />
        <implicitrole id="written_fg13.1" parentvariable="t" parentconcept="teach-01" argument="ARG2" />
        <mention id="written_fg13.2" variable="s" concept="she" />
        <mention id="written_fg13.3" variable="s" concept="she" />
        <mention id="written_fg13.13" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fg13.1" variable="i" concept="i" />
        <mention id="written_fg13.4" variable="i" concept="i" />
        <mention id="written_fg13.4" variable="i2" concept="i" />
        <mention id="written_fg13.10" variable="y" concept="you" />
        <mention id="written_fg13.11" variable="y" concept="you" />
        <mention id="written_fg13.13" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fg13.1" variable="c" concept="city" />
        <mention id="written_fg13.1" variable="c2" concept="city" />
        <mention id="written_fg13.4" variable="c" concept="city" />
        <implicitrole id="written_fg13.13" parentvariable="l" parentconcept="leave-11" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fg13.2" variable="c3" concept="city" />
        <mention id="written_fg13.3" variable="t2" concept="there" />
        <mention id="written_fg13.11" variable="p" concept="person" />
        <mention id="written_fg13.12" variable="t" concept="they" />
        <implicitrole id="written_fg13.13" parentvariable="l" parentconcept="leave-11" argument="ARG2" />
        <implicitrole id="written_fg13.13" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fg13.4" variable="a" concept="and" />
        <mention id="written_fg13.5" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fg13.5" variable="c" concept="commission" />
        <implicitrole id="written_fg13.5" parentvariable="s" parentconcept="submit-01" argument="ARG2" />
        <implicitrole id="written_fg13.6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fg13.6" variable="w" concept="we" />
        <mention id="written_fg13.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fg13.6" variable="p" concept="person" />
        <mention id="written_fg13.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fg13.6" variable="s2" concept="study-01" />
        <mention id="written_fg13.7" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fg13.8" variable="l2" concept="locust" />
        <mention id="written_fg13.9" variable="w" concept="word" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fg13.9" variable="i" concept="i" />
        <mention id="written_fg13.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fg13.11" variable="b" concept="build-01" />
        <mention id="written_fg13.12" variable="i" concept="it" />
        <mention id="written_fg13.12" variable="m" concept="matter" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_nc04">
    <amr id="written_nc04.1" order="1" />
    <amr id="written_nc04.2" order="2" />
    <amr id="written_nc04.3" order="3" />
    <amr id="written_nc04.4" order="4" />
    <amr id="written_nc04.5" order="5" />
    <amr id="written_nc04.6" order="6" />
    <amr id="written_nc04.7" order="7" />
    <amr id="written_nc04.8" order="8" />
    <amr id="written_nc04.9" order="9" />
    <amr id="written_nc04.10" order="10" />
    <amr id="written_nc04.11" order="11" />
    <amr id="written_nc04.12" order="12" />
    <amr id="written_nc04.13" order="13" />
    <amr id="written_nc04.14" order="14" />
    <amr id="written_nc04.15" order="15" />
    <amr id="written_nc04.16" order="16" />
    <amr id="written_nc04.17" order="17" />
    <amr id="written_nc04.18" order="18" />
    <amr id="written_nc04.19" order="19" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc04.1" variable="c" concept="council" />
        <mention id="written_nc04.3" variable="c" concept="council" />
        <mention id="written_nc04.4" variable="i" concept="it" />
        <implicitrole id="written_nc04.6" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
        <implicitrole id="written_nc04.17" parentvariable="c" parentconcept="confirm-01" argument="ARG0" />
        <implicitrole id="written_nc04.18" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc04.1" variable="t" concept="town" />
        <mention id="written_nc04.19" variable="t" concept="town" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc04.1" variable="v" concept="vote-01" />
        <mention id="written_nc04.17" variable="d" concept="decide-01" />
        <mention id="written_nc04.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc04.1" variable="c2" concept="close-01" />
        <mention id="written_nc04.6" variable="c2" concept="closure" />
        <implicitrole id="written_nc04.18" parentvariable="w" parentconcept="waver-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc04.1" variable="l" concept="library" />
        <mention id="written_nc04.2" variable="b" concept="branch" />
        <implicitrole id="written_nc04.4" parentvariable="o" parentconcept="open-01" argument="ARG1" />
        <mention id="written_nc04.7" variable="t" concept="there" />
        <mention id="written_nc04.16" variable="r" concept="road" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc04.1" variable="i" concept="i" />
        <mention id="written_nc04.7" variable="i2" concept="i" />
        <mention id="written_nc04.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc04.3" variable="f" concept="fall-01" />
        <mention id="written_nc04.3" variable="t2" concept="this" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc04.6" variable="p" concept="person" />
        <mention id="written_nc04.7" variable="h" concept="he" />
        <mention id="written_nc04.8" variable="h" concept="he" />
        <mention id="written_nc04.9" variable="h" concept="he" />
        <mention id="written_nc04.12" variable="p" concept="person" />
        <mention id="written_nc04.14" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc04.9" variable="m2" concept="man" />
        <mention id="written_nc04.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc04.10" variable="p" concept="person" />
        <mention id="written_nc04.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc04.10" variable="c" concept="correct-02" />
        <mention id="written_nc04.11" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc04.12" variable="l" concept="library" />
        <mention id="written_nc04.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nc04.14" variable="m" concept="monetary-quantity" />
        <mention id="written_nc04.16" variable="m" concept="money" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nc04.14" variable="s" concept="scoreboard" />
        <mention id="written_nc04.15" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nc04.18" variable="p2" concept="person" />
        <mention id="written_nc04.19" variable="s" concept="she" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

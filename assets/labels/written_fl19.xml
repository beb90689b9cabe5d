<document>
  <sentences docid="written_fl19">
    <amr id="written_fl19.1" order="1" />
    <amr id="written_fl19.2" order="2" />
    <amr id="written_fl19.3" order="3" />
    <amr id="written_fl19.4" order="4" />
    <amr id="written_fl19.5" order="5" />
    <amr id="written_fl19.6" order="6" />
    <amr id="written_fl19.7" order="7" />
    <amr id="written_fl19.8" order="8" />
    <amr id="written_fl19.9" order="9" />
    <amr id="written_fl19.10" order="10" />
    <amr id="written_fl19.11" order="11" />
    <amr id="written_fl19.12" order="12" />
    <amr id="written_fl19.13" order="13" />
    <amr id="written_fl19.14" order="14" />
    <amr id="written_fl19.15" order="15" />
    <amr id="written_fl19.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fl19.1" variable="s2" concept="storm" />
        <mention id="written_fl19.2" variable="i" concept="it" />
        <mention id="written_fl19.13" variable="i" concept="it" />
        <mention id="written_fl19.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-1">
        <implicitrole id="written_fl19.1" parentvariable="s" parentconcept="spend-02" argument="ARG0" />
        <implicitrole id="written_fl19.1" parentvariable="d" parentconcept="drive-01" argument="ARG0" />
        <mention id="written_fl19.2" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fl19.3" variable="y" concept="you" />
        <mention id="written_fl19.3" variable="y2" concept="you" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fl19.4" variable="i" concept="i" />
        <mention id="written_fl19.8" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fl19.4" variable="p" concept="person" />
        <mention id="written_fl19.6" variable="h" concept="he" />
        <mention id="written_fl19.7" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fl19.4" variable="b" concept="bus" />
        <implicitrole id="written_fl19.5" parentvariable="d" parentconcept="drive-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fl19.5" variable="p" concept="person" />
        <mention id="written_fl19.15" variable="p" concept="person" />
        <mention id="written_fl19.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fl19.10" variable="i" concept="i" />
        <mention id="written_fl19.12" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fl19.11" variable="s" concept="state" />
        <implicitrole id="written_fl19.13" parentvariable="h" parentconcept="have-org-role-91" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fl19.11" variable="m" concept="mall" />
        <implicitrole id="written_fl19.12" parentvariable="b" parentconcept="bring-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

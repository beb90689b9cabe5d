<document>
  <sentences docid="written_fs21">
    <amr id="written_fs21.1" order="1" />
    <amr id="written_fs21.2" order="2" />
    <amr id="written_fs21.3" order="3" />
    <amr id="written_fs21.4" order="4" />
    <amr id="written_fs21.5" order="5" />
    <amr id="written_fs21.6" order="6" />
    <amr id="written_fs21.7" order="7" />
    <amr id="written_fs21.8" order="8" />
    <amr id="written_fs21.9" order="9" />
    <amr id="written_fs21.10" order="10" />
    <amr id="written_fs21.11" order="11" />
    <amr id="written_fs21.12" order="12" />
    <amr id="written_fs21.13" order="13" />
    <amr id="written_fs21.14" order="14" />
    <amr id="written_fs21.15" order="15" />
    <amr id="written_fs21.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fs21.1" variable="c" concept="city" />
        <implicitrole id="written_fs21.1" parentvariable="h2" parentconcept="have-org-role-91" argument="ARG1" />
        <mention id="written_fs21.13" variable="w" concept="we" />
        <mention id="written_fs21.15" variable="h" concept="here" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fs21.1" variable="b" concept="buyback" />
        <implicitrole id="written_fs21.1" parentvariable="c4" parentconcept="call-01" argument="ARG1" />
        <implicitrole id="written_fs21.2" parentvariable="l" parentconcept="look-01" argument="ARG1" />
        <implicitrole id="written_fs21.11" parentvariable="o" parentconcept="object-01" argument="ARG1" />
        <mention id="written_fs21.12" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fs21.2" variable="i" concept="i" />
        <mention id="written_fs21.3" variable="i2" concept="i" />
        <mention id="written_fs21.8" variable="y" concept="you" />
        <implicitrole id="written_fs21.9" parentvariable="s" parentconcept="say-01" argument="ARG0" />
        <mention id="written_fs21.12" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fs21.6" variable="i" concept="i" />
        <mention id="written_fs21.7" variable="i" concept="i" />
        <mention id="written_fs21.9" variable="m2" concept="maam" />
        <implicitrole id="written_fs21.9" parentvariable="g" parentconcept="give-01" argument="ARG2" />
        <mention id="written_fs21.10" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fs21.6" variable="r" concept="revolver" />
        <mention id="written_fs21.7" variable="i2" concept="it" />
        <mention id="written_fs21.10" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fs21.13" variable="p" concept="program" />
        <mention id="written_fs21.14" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fs21.15" variable="l" concept="lead-03" />
        <mention id="written_fs21.16" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_nc17">
    <amr id="written_nc17.1" order="1" />
    <amr id="written_nc17.2" order="2" />
    <amr id="written_nc17.3" order="3" />
    <amr id="written_nc17.4" order="4" />
    <amr id="written_nc17.5" order="5" />
    <amr id="written_nc17.6" order="6" />
    <amr id="written_nc17.7" order="7" />
    <amr id="written_nc17.8" order="8" />
    <amr id="written_nc17.9" order="9" />
    <amr id="written_nc17.10" order="10" />
    <amr id="written_nc17.11" order="11" />
    <amr id="written_nc17.12" order="12" />
    <amr id="written_nc17.13" order="13" />
    <amr id="written_nc17.14" order="14" />
    <amr id="written_nc17.15" order="15" />
    <amr id="written_nc17.16" order="16" />
    <amr id="written_nc17.17" order="17" />
    <amr id="written_nc17.18" order="18" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nc17.1" variable="y" concept="you" />
        <mention id="written_nc17.1" variable="p2" concept="person" />
        <mention id="written_nc17.3" variable="y" concept="you" />
        <mention id="written_nc17.5" variable="y" concept="you" />
        <mention id="written_nc17.7" variable="y" concept="you" />
        <mention id="written_nc17.8" variable="y" concept="you" />
        <mention id="written_nc17.18" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nc17.1" variable="i" concept="i" />
        <mention id="written_nc17.2" variable="i" concept="i" />
        <mention id="written_nc17.3" variable="i" concept="i" />
        <mention id="written_nc17.4" variable="i" concept="i" />
        <mention id="written_nc17.5" variable="i" concept="i" />
        <mention id="written_nc17.7" variable="i" concept="i" />
        <mention id="written_nc17.9" variable="i" concept="i" />
        <mention id="written_nc17.10" variable="i" concept="i" />
        <mention id="written_nc17.11" variable="i" concept="i" />
        <mention id="written_nc17.12" variable="i" concept="i" />
        <mention id="written_nc17.13" variable="i2" concept="i" />
        <mention id="written_nc17.14" variable="i" concept="i" />
        <mention id="written_nc17.17" variable="i" concept="i" />
        <mention id="written_nc17.18" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nc17.1" variable="r" concept="resign-01" />
        <implicitrole id="written_nc17.3" parentvariable="r" parentconcept="reconsider-01" argument="ARG1" />
        <mention id="written_nc17.4" variable="t" concept="thing" />
        <mention id="written_nc17.14" variable="g" concept="go-02" />
        <implicitrole id="written_nc17.17" parentvariable="t" parentconcept="tell-01" argument="ARG1" />
        <implicitrole id="written_nc17.17" parentvariable="t2" parentconcept="tell-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nc17.3" variable="r" concept="reconsider-01" />
        <implicitrole id="written_nc17.3" parentvariable="s" parentconcept="spend-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nc17.5" variable="h" concept="hire-01" />
        <mention id="written_nc17.6" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nc17.5" variable="m" concept="make-02" />
        <mention id="written_nc17.7" variable="m" concept="matter" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nc17.8" variable="g" concept="give-01" />
        <mention id="written_nc17.10" variable="p" concept="promote-01" />
        <implicitrole id="written_nc17.11" parentvariable="k" parentconcept="know-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nc17.8" variable="p2" concept="person" />
        <mention id="written_nc17.8" variable="p3" concept="person" />
        <mention id="written_nc17.9" variable="p" concept="person" />
        <mention id="written_nc17.10" variable="h" concept="he" />
        <mention id="written_nc17.16" variable="c" concept="callum" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nc17.10" variable="p2" concept="person" />
        <mention id="written_nc17.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nc17.12" variable="h" concept="hospital" />
        <mention id="written_nc17.13" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nc17.15" variable="m" concept="mare" />
        <mention id="written_nc17.15" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nc17.15" variable="k" concept="kick-01" />
        <mention id="written_nc17.16" variable="t" concept="that" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

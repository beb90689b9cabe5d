<document>
  <sentences docid="written_fp23">
    <amr id="written_fp23.1" order="1" />
    <amr id="written_fp23.2" order="2" />
    <amr id="written_fp23.3" order="3" />
    <amr id="written_fp23.4" order="4" />
    <amr id="written_fp23.5" order="5" />
    <amr id="written_fp23.6" order="6" />
    <amr id="written_fp23.7" order="7" />
    <amr id="written_fp23.8" order="8" />
    <amr id="written_fp23.9" order="9" />
    <amr id="written_fp23.10" order="10" />
    <amr id="written_fp23.11" order="11" />
    <amr id="written_fp23.12" order="12" />
    <amr id="written_fp23.13" order="13" />
    <amr id="written_fp23.14" order="14" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fp23.1" variable="s" concept="settle-02" />
        <mention id="written_fp23.2" variable="n" concept="news" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fp23.2" variable="f" concept="fine" />
        <implicitrole id="written_fp23.2" parentvariable="i" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fp23.5" variable="g" concept="government-organization" />
        <mention id="written_fp23.10" variable="c" concept="city" />
        <mention id="written_fp23.11" variable="c" concept="city" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fp23.5" variable="p" concept="person" />
        <implicitrole id="written_fp23.5" parentvariable="a2" parentconcept="acquit-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fp23.6" variable="i" concept="i" />
        <mention id="written_fp23.7" variable="i" concept="i" />
        <mention id="written_fp23.8" variable="i" concept="i" />
        <mention id="written_fp23.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fp23.6" variable="c" concept="company" />
        <mention id="written_fp23.11" variable="c2" concept="company" />
        <mention id="written_fp23.11" variable="w" concept="we" />
        <mention id="written_fp23.12" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fp23.6" variable="m" concept="make-up-07" />
        <mention id="written_fp23.12" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fp23.8" variable="g" concept="government-organization" />
        <implicitrole id="written_fp23.8" parentvariable="h" parentconcept="hear-01" argument="ARG2" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_fh07">
    <amr id="written_fh07.1" order="1" />
    <amr id="written_fh07.2" order="2" />
    <amr id="written_fh07.3" order="3" />
    <amr id="written_fh07.4" order="4" />
    <amr id="written_fh07.5" order="5" />
    <amr id="written_fh07.6" order="6" />
    <amr id="written_fh07.7" order="7" />
    <amr id="written_fh07.8" order="8" />
    <amr id="written_fh07.9" order="9" />
    <amr id="written_fh07.10" order="10" />
    <amr id="written_fh07.11" order="11" />
    <amr id="written_fh07.12" order="12" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh07.1" variable="c" concept="company" />
        <mention id="written_fh07.2" variable="t" concept="they" />
        <mention id="written_fh07.5" variable="t" concept="they" />
        <mention id="written_fh07.6" variable="t2" concept="they" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh07.1" variable="t" concept="ticket" />
        <implicitrole id="written_fh07.2" parentvariable="p2" parentconcept="pay-01" argument="ARG3" />
        <mention id="written_fh07.4" variable="i2" concept="it" />
        <implicitrole id="written_fh07.7" parentvariable="c" parentconcept="cancel-01" argument="ARG1" />
        <mention id="written_fh07.8" variable="t" concept="this" />
        <mention id="written_fh07.11" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-2">
        <implicitrole id="written_fh07.1" parentvariable="s" parentconcept="stay-01" argument="ARG1" />
        <mention id="written_fh07.2" variable="i" concept="i" />
        <mention id="written_fh07.3" variable="i" concept="i" />
        <mention id="written_fh07.4" variable="y" concept="you" />
        <implicitrole id="written_fh07.5" parentvariable="s" parentconcept="send-01" argument="ARG2" />
        <mention id="written_fh07.7" variable="y" concept="you" />
        <implicitrole id="written_fh07.11" parentvariable="g" parentconcept="go-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh07.3" variable="s" concept="shop" />
        <mention id="written_fh07.7" variable="s" concept="store" />
        <implicitrole id="written_fh07.7" parentvariable="m" parentconcept="manage-01" argument="ARG1" />
        <implicitrole id="written_fh07.11" parentvariable="g" parentconcept="go-02" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh07.4" variable="i" concept="ignore-01" />
        <mention id="written_fh07.6" variable="a2" concept="advise-01" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh07.7" variable="p" concept="person" />
        <mention id="written_fh07.8" variable="h" concept="he" />
        <mention id="written_fh07.11" variable="p" concept="person" />
        <implicitrole id="written_fh07.11" parentvariable="r" parentconcept="rid-01" argument="ARG0" />
        <mention id="written_fh07.12" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh07.9" variable="i2" concept="i" />
        <mention id="written_fh07.10" variable="y" concept="you" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

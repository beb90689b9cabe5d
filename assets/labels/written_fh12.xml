<document>
  <sentences docid="written_fh12">
    <amr id="written_fh12.1" order="1" />
    <amr id="written_fh12.2" order="2" />
    <amr id="written_fh12.3" order="3" />
    <amr id="written_fh12.4" order="4" />
    <amr id="written_fh12.5" order="5" />
    <amr id="written_fh12.6" order="6" />
    <amr id="written_fh12.7" order="7" />
    <amr id="written_fh12.8" order="8" />
    <amr id="written_fh12.9" order="9" />
    <amr id="written_fh12.10" order="10" />
    <amr id="written_fh12.11" order="11" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fh12.1" variable="i" concept="i" />
        <mention id="written_fh12.3" variable="i2" concept="i" />
        <mention id="written_fh12.5" variable="i" concept="i" />
        <implicitrole id="written_fh12.7" parentvariable="g" parentconcept="google-01" argument="ARG0" />
        <implicitrole id="written_fh12.8" parentvariable="a2" parentconcept="ask-01" argument="ARG0" />
        <implicitrole id="written_fh12.8" parentvariable="d" parentconcept="do-02" argument="ARG0" />
        <implicitrole id="written_fh12.9" parentvariable="f" parentconcept="find-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fh12.1" variable="e" concept="end-01" />
        <implicitrole id="written_fh12.2" parentvariable="s4" parentconcept="sorry-01" argument="ARG2" />
        <implicitrole id="written_fh12.4" parentvariable="w" parentconcept="witness-01" argument="ARG1" />
        <mention id="written_fh12.10" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fh12.1" variable="p" concept="person" />
        <mention id="written_fh12.1" variable="s" concept="she" />
        <implicitrole id="written_fh12.1" parentvariable="e" parentconcept="end-01" argument="ARG0" />
        <mention id="written_fh12.2" variable="s2" concept="she" />
        <mention id="written_fh12.3" variable="s" concept="she" />
        <mention id="written_fh12.10" variable="s" concept="she" />
        <mention id="written_fh12.11" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fh12.2" variable="s3" concept="say-01" />
        <mention id="written_fh12.10" variable="a2" concept="apologize-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fh12.5" variable="m" concept="man" />
        <mention id="written_fh12.9" variable="h" concept="he" />
        <mention id="written_fh12.10" variable="h" concept="he" />
        <mention id="written_fh12.11" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fh12.5" variable="v" concept="van" />
        <mention id="written_fh12.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fh12.8" variable="a2" concept="ask-01" />
        <mention id="written_fh12.8" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

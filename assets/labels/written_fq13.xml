<document>
  <sentences docid="written_fq13">
    <amr id="written_fq13.1" order="1" />
    <amr id="written_fq13.2" order="2" />
    <amr id="written_fq13.3" order="3" />
    <amr id="written_fq13.4" order="4" />
    <amr id="written_fq13.5" order="5" />
    <amr id="written_fq13.6" order="6" />
    <amr id="written_fq13.7" order="7" />
    <amr id="written_fq13.8" order="8" />
    <amr id="written_fq13.9" order="9" />
    <amr id="written_fq13.10" order="10" />
    <amr id="written_fq13.11" order="11" />
    <amr id="written_fq13.12" order="12" />
    <amr id="written_fq13.13" order="13" />
    <amr id="written_fq13.14" order="14" />
    <amr id="written_fq13.15" order="15" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq13.1" variable="p" concept="person" />
        <mention id="written_fq13.1" variable="p2" concept="person" />
        <mention id="written_fq13.8" variable="h2" concept="he" />
        <mention id="written_fq13.9" variable="h2" concept="he" />
        <implicitrole id="written_fq13.15" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq13.1" variable="p3" concept="person" />
        <mention id="written_fq13.4" variable="s" concept="she" />
        <mention id="written_fq13.8" variable="s3" concept="she" />
        <mention id="written_fq13.9" variable="s2" concept="she" />
        <mention id="written_fq13.15" variable="s2" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq13.1" variable="k" concept="kid" />
        <mention id="written_fq13.7" variable="p" concept="person" />
        <mention id="written_fq13.12" variable="k" concept="kid" />
      </identchain>
      <identchain relationid="rel-3">
        <implicitrole id="written_fq13.1" parentvariable="h2" parentconcept="have-rel-role-91" argument="ARG1" />
        <mention id="written_fq13.4" variable="i" concept="i" />
        <mention id="written_fq13.5" variable="i" concept="i" />
        <mention id="written_fq13.6" variable="y" concept="you" />
        <mention id="written_fq13.7" variable="y" concept="you" />
        <mention id="written_fq13.7" variable="p2" concept="person" />
        <mention id="written_fq13.8" variable="y" concept="you" />
        <mention id="written_fq13.12" variable="y2" concept="you" />
        <mention id="written_fq13.13" variable="i" concept="i" />
        <mention id="written_fq13.14" variable="i" concept="i" />
        <mention id="written_fq13.15" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_fq13.3" variable="a" concept="agree-01" />
        <mention id="written_fq13.3" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq13.4" variable="c" concept="cut-01" />
        <mention id="written_fq13.6" variable="h" concept="haircut" />
        <implicitrole id="written_fq13.15" parentvariable="a4" parentconcept="apologize-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq13.4" variable="h" concept="hair" />
        <mention id="written_fq13.8" variable="h" concept="hair" />
        <mention id="written_fq13.15" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq13.8" variable="e" concept="email-01" />
        <mention id="written_fq13.15" variable="e" concept="email" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq13.9" variable="i" concept="i" />
        <mention id="written_fq13.10" variable="i" concept="i" />
        <mention id="written_fq13.11" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq13.11" variable="p" concept="person" />
        <mention id="written_fq13.11" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq13.12" variable="q" concept="question-03" />
        <mention id="written_fq13.13" variable="t" concept="that" />
        <implicitrole id="written_fq13.13" parentvariable="r" parentconcept="realize-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

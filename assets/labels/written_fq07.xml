<document>
  <sentences docid="written_fq07">
    <amr id="written_fq07.1" order="1" />
    <amr id="written_fq07.2" order="2" />
    <amr id="written_fq07.3" order="3" />
    <amr id="written_fq07.4" order="4" />
    <amr id="written_fq07.5" order="5" />
    <amr id="written_fq07.6" order="6" />
    <amr id="written_fq07.7" order="7" />
    <amr id="written_fq07.8" order="8" />
    <amr id="written_fq07.9" order="9" />
    <amr id="written_fq07.10" order="10" />
    <amr id="written_fq07.11" order="11" />
    <amr id="written_fq07.12" order="12" />
    <amr id="written_fq07.13" order="13" />
    <amr id="written_fq07.14" order="14" />
    <amr id="written_fq07.15" order="15" />
    <amr id="written_fq07.16" order="16" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_fq07.1" variable="i" concept="i" />
        <mention id="written_fq07.3" variable="i" concept="i" />
        <mention id="written_fq07.4" variable="i" concept="i" />
        <mention id="written_fq07.5" variable="y" concept="you" />
        <mention id="written_fq07.6" variable="y" concept="you" />
        <mention id="written_fq07.7" variable="y" concept="you" />
        <mention id="written_fq07.8" variable="y" concept="you" />
        <mention id="written_fq07.11" variable="y" concept="you" />
        <mention id="written_fq07.12" variable="i" concept="i" />
        <mention id="written_fq07.13" variable="i" concept="i" />
        <mention id="written_fq07.16" variable="y" concept="you" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_fq07.1" variable="m" concept="marry-01" />
        <implicitrole id="written_fq07.1" parentvariable="i2" parentconcept="invite-01" argument="ARG2" />
        <mention id="written_fq07.10" variable="t" concept="this" />
        <mention id="written_fq07.10" variable="w" concept="wedding" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_fq07.1" variable="p" concept="person" />
        <mention id="written_fq07.2" variable="s" concept="she" />
        <implicitrole id="written_fq07.2" parentvariable="f" parentconcept="feel-02" argument="ARG0" />
        <mention id="written_fq07.3" variable="s" concept="she" />
        <mention id="written_fq07.4" variable="s2" concept="she" />
        <mention id="written_fq07.6" variable="s2" concept="she" />
        <mention id="written_fq07.9" variable="s3" concept="she" />
        <mention id="written_fq07.10" variable="s" concept="she" />
        <mention id="written_fq07.11" variable="s" concept="she" />
        <mention id="written_fq07.12" variable="s" concept="she" />
        <mention id="written_fq07.13" variable="s" concept="she" />
        <mention id="written_fq07.14" variable="s" concept="she" />
        <mention id="written_fq07.14" variable="s2" concept="she" />
        <mention id="written_fq07.15" variable="s2" concept="she" />
        <mention id="written_fq07.16" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_fq07.1" variable="w" concept="we" />
        <mention id="written_fq07.2" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <implicitrole id="written_fq07.1" parentvariable="m" parentconcept="marry-01" argument="ARG2" />
        <mention id="written_fq07.4" variable="p" concept="person" />
        <mention id="written_fq07.6" variable="h" concept="he" />
        <mention id="written_fq07.10" variable="h3" concept="he" />
        <mention id="written_fq07.13" variable="p" concept="person" />
        <mention id="written_fq07.14" variable="h" concept="he" />
        <mention id="written_fq07.16" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_fq07.2" variable="p" concept="person" />
        <mention id="written_fq07.14" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_fq07.2" variable="g" concept="give-01" />
        <implicitrole id="written_fq07.2" parentvariable="m" parentconcept="make-02" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_fq07.3" variable="f" concept="florist" />
        <implicitrole id="written_fq07.3" parentvariable="o" parentconcept="order-02" argument="ARG3" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_fq07.6" variable="s" concept="stand-up-07" />
        <mention id="written_fq07.6" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_fq07.8" variable="p" concept="put-01" />
        <mention id="written_fq07.8" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_fq07.14" variable="c" concept="call-02" />
        <mention id="written_fq07.16" variable="t2" concept="that" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_fq07.14" variable="p3" concept="pain-01" />
        <mention id="written_fq07.15" variable="t" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

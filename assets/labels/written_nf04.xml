<document>
  <sentences docid="written_nf04">
    <amr id="written_nf04.1" order="1" />
    <amr id="written_nf04.2" order="2" />
    <amr id="written_nf04.3" order="3" />
    <amr id="written_nf04.4" order="4" />
    <amr id="written_nf04.5" order="5" />
    <amr id="written_nf04.6" order="6" />
    <amr id="written_nf04.7" order="7" />
    <amr id="written_nf04.8" order="8" />
    <amr id="written_nf04.9" order="9" />
    <amr id="written_nf04.10" order="10" />
    <amr id="written_nf04.11" order="11" />
    <amr id="written_nf04.12" order="12" />
    <amr id="written_nf04.13" order="13" />
    <amr id="written_nf04.14" order="14" />
    <amr id="written_nf04.15" order="15" />
    <amr id="written_nf04.16" order="16" />
    <amr id="written_nf04.17" order="17" />
    <amr id="written_nf04.18" order="18" />
    <amr id="written_nf04.19" order="19" />
    <amr id="written_nf04.20" order="20" />
    <amr id="written_nf04.21" order="21" />
    <amr id="written_nf04.22" order="22" />
    <amr id="written_nf04.23" order="23" />
    <amr id="written_nf04.24" order="24" />
    <amr id="written_nf04.25" order="25" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf04.2" variable="i" concept="i" />
        <mention id="written_nf04.5" variable="i" concept="i" />
        <mention id="written_nf04.11" variable="i" concept="i" />
        <mention id="written_nf04.12" variable="i" concept="i" />
        <mention id="written_nf04.19" variable="i" concept="i" />
        <mention id="written_nf04.25" variable="i" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf04.2" variable="f" concept="fee" />
        <implicitrole id="written_nf04.2" parentvariable="i2" parentconcept="include-91" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf04.4" variable="c2" concept="charge-05" />
        <mention id="written_nf04.22" variable="p" concept="practice-01" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf04.4" variable="b" concept="ban-01" />
        <mention id="written_nf04.18" variable="b" concept="ban-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf04.5" variable="p" concept="person" />
        <mention id="written_nf04.6" variable="s" concept="she" />
        <mention id="written_nf04.7" variable="s" concept="she" />
        <mention id="written_nf04.8" variable="s" concept="she" />
        <mention id="written_nf04.9" variable="s" concept="she" />
        <mention id="written_nf04.10" variable="s2" concept="she" />
        <mention id="written_nf04.11" variable="s" concept="she" />
        <implicitrole id="written_nf04.13" parentvariable="h2" parentconcept="hand-over-02" argument="ARG2" />
        <mention id="written_nf04.14" variable="s" concept="she" />
        <mention id="written_nf04.15" variable="s3" concept="she" />
        <mention id="written_nf04.25" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf04.5" variable="f" concept="fly-01" />
        <implicitrole id="written_nf04.6" parentvariable="b" parentconcept="book-03" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf04.5" variable="b" concept="boy" />
        <mention id="written_nf04.7" variable="b" concept="boy" />
        <mention id="written_nf04.15" variable="p2" concept="person" />
      </identchain>
      <identchain relationid="rel-7">
        <implicitrole id="written_nf04.5" parentvariable="f" parentconcept="fly-01" argument="ARG4" />
        <implicitrole id="written_nf04.10" parentvariable="p" parentconcept="pay-01" argument="ARG2" />
        <mention id="written_nf04.13" variable="a3" concept="airline" />
        <mention id="written_nf04.14" variable="c" concept="company" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf04.10" variable="m" concept="man" />
        <mention id="written_nf04.11" variable="h" concept="he" />
        <mention id="written_nf04.12" variable="h" concept="he" />
        <mention id="written_nf04.13" variable="h" concept="he" />
        <mention id="written_nf04.14" variable="h2" concept="he" />
        <implicitrole id="written_nf04.14" parentvariable="h3" parentconcept="hate-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf04.10" variable="w" concept="window" />
        <mention id="written_nf04.13" variable="s" concept="something" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf04.10" variable="p" concept="pay-01" />
        <mention id="written_nf04.13" variable="b" concept="buy-01" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf04.16" variable="i" concept="industry" />
        <mention id="written_nf04.18" variable="i" concept="it" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf04.16" variable="c2" concept="carrier" />
        <mention id="written_nf04.21" variable="a2" concept="airline" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf04.16" variable="t" concept="try-01" />
        <implicitrole id="written_nf04.17" parentvariable="d" parentconcept="do-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf04.18" variable="r" concept="raise-01" />
        <mention id="written_nf04.19" variable="t" concept="that" />
        <mention id="written_nf04.19" variable="i2" concept="increase-01" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf04.20" variable="w" concept="want-01" />
        <mention id="written_nf04.21" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf04.22" variable="b" concept="bill" />
        <mention id="written_nf04.23" variable="i" concept="it" />
        <implicitrole id="written_nf04.24" parentvariable="v" parentconcept="vote-01" argument="ARG1" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

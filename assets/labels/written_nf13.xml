<document>
  <sentences docid="written_nf13">
    <amr id="written_nf13.1" order="1" />
    <amr id="written_nf13.2" order="2" />
    <amr id="written_nf13.3" order="3" />
    <amr id="written_nf13.4" order="4" />
    <amr id="written_nf13.5" order="5" />
    <amr id="written_nf13.6" order="6" />
    <amr id="written_nf13.7" order="7" />
    <amr id="written_nf13.8" order="8" />
    <amr id="written_nf13.9" order="9" />
    <amr id="written_nf13.10" order="10" />
    <amr id="written_nf13.11" order="11" />
    <amr id="written_nf13.12" order="12" />
    <amr id="written_nf13.13" order="13" />
    <amr id="written_nf13.14" order="14" />
    <amr id="written_nf13.15" order="15" />
    <amr id="written_nf13.16" order="16" />
    <amr id="written_nf13.17" order="17" />
    <amr id="written_nf13.18" order="18" />
    <amr id="written_nf13.19" order="19" />
    <amr id="written_nf13.20" order="20" />
    <amr id="written_nf13.21" order="21" />
    <amr id="written_nf13.22" order="22" />
    <amr id="written_nf13.23" order="23" />
    <amr id="written_nf13.24" order="24" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf13.1" variable="i" concept="i" />
        <implicitrole id="written_nf13.1" parentvariable="n" parentconcept="notice-01" argument="ARG0" />
        <mention id="written_nf13.2" variable="i2" concept="i" />
        <mention id="written_nf13.3" variable="i" concept="i" />
        <implicitrole id="written_nf13.4" parentvariable="c" parentconcept="consult-01" argument="ARG0" />
        <mention id="written_nf13.5" variable="i" concept="i" />
        <implicitrole id="written_nf13.5" parentvariable="a2" parentconcept="ask-01" argument="ARG2" />
        <mention id="written_nf13.6" variable="i" concept="i" />
        <mention id="written_nf13.8" variable="i" concept="i" />
        <mention id="written_nf13.9" variable="i" concept="i" />
        <mention id="written_nf13.10" variable="i" concept="i" />
        <mention id="written_nf13.11" variable="i" concept="i" />
        <implicitrole id="written_nf13.11" parentvariable="o" parentconcept="operate-01" argument="ARG2" />
        <mention id="written_nf13.12" variable="i" concept="i" />
        <mention id="written_nf13.13" variable="i" concept="i" />
        <mention id="written_nf13.15" variable="i" concept="i" />
        <implicitrole id="written_nf13.18" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <mention id="written_nf13.19" variable="i" concept="i" />
        <mention id="written_nf13.20" variable="i" concept="i" />
        <mention id="written_nf13.21" variable="i" concept="i" />
        <mention id="written_nf13.22" variable="i" concept="i" />
        <mention id="written_nf13.23" variable="i" concept="i" />
        <mention id="written_nf13.24" variable="i" concept="i" />
        <mention id="written_nf13.24" variable="i2" concept="i" />
        <implicitrole id="written_nf13.24" parentvariable="a2" parentconcept="ask-02" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf13.1" variable="g" concept="give-01" />
        <mention id="written_nf13.2" variable="i" concept="it" />
        <mention id="written_nf13.3" variable="i2" concept="it" />
        <implicitrole id="written_nf13.4" parentvariable="c" parentconcept="consult-01" argument="ARG2" />
        <mention id="written_nf13.8" variable="d" concept="donate-01" />
        <implicitrole id="written_nf13.15" parentvariable="t" parentconcept="thank-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf13.1" variable="k" concept="kidney" />
        <mention id="written_nf13.4" variable="k" concept="kidney" />
        <mention id="written_nf13.5" variable="i2" concept="it" />
        <mention id="written_nf13.6" variable="i2" concept="it" />
        <mention id="written_nf13.11" variable="o2" concept="organ" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf13.1" variable="s" concept="stranger" />
        <implicitrole id="written_nf13.15" parentvariable="t" parentconcept="thank-01" argument="ARG0" />
        <mention id="written_nf13.17" variable="h2" concept="he" />
        <mention id="written_nf13.18" variable="h" concept="he" />
        <implicitrole id="written_nf13.18" parentvariable="w2" parentconcept="write-01" argument="ARG0" />
        <mention id="written_nf13.19" variable="h" concept="he" />
        <implicitrole id="written_nf13.23" parentvariable="w" parentconcept="well-09" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf13.1" variable="p" concept="person" />
        <mention id="written_nf13.2" variable="t" concept="they" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf13.3" variable="p" concept="person" />
        <mention id="written_nf13.4" variable="s2" concept="she" />
        <mention id="written_nf13.5" variable="s" concept="she" />
        <mention id="written_nf13.24" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf13.5" variable="a2" concept="ask-01" />
        <implicitrole id="written_nf13.5" parentvariable="a3" parentconcept="answer-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf13.5" variable="p" concept="person" />
        <mention id="written_nf13.6" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf13.9" variable="h" concept="he" />
        <mention id="written_nf13.10" variable="h" concept="he" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf13.13" variable="p" concept="person" />
        <mention id="written_nf13.14" variable="s2" concept="she" />
        <mention id="written_nf13.15" variable="s" concept="she" />
        <mention id="written_nf13.22" variable="p" concept="person" />
        <mention id="written_nf13.22" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf13.16" variable="c2" concept="card" />
        <mention id="written_nf13.17" variable="i" concept="it" />
        <implicitrole id="written_nf13.21" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf13.17" variable="p" concept="person" />
        <mention id="written_nf13.18" variable="s" concept="she" />
        <mention id="written_nf13.19" variable="s2" concept="she" />
        <implicitrole id="written_nf13.23" parentvariable="s" parentconcept="send-01" argument="ARG2" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf13.18" variable="s2" concept="shop" />
        <mention id="written_nf13.24" variable="s" concept="shop" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf13.19" variable="t" concept="take-up-31" />
        <implicitrole id="written_nf13.19" parentvariable="k" parentconcept="know-01" argument="ARG1" />
        <mention id="written_nf13.20" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf13.21" variable="r" concept="reply-01" />
        <mention id="written_nf13.22" variable="t2" concept="they" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

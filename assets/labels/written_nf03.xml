<document>
  <sentences docid="written_nf03">
    <amr id="written_nf03.1" order="1" />
    <amr id="written_nf03.2" order="2" />
    <amr id="written_nf03.3" order="3" />
    <amr id="written_nf03.4" order="4" />
    <amr id="written_nf03.5" order="5" />
    <amr id="written_nf03.6" order="6" />
    <amr id="written_nf03.7" order="7" />
    <amr id="written_nf03.8" order="8" />
    <amr id="written_nf03.9" order="9" />
    <amr id="written_nf03.10" order="10" />
    <amr id="written_nf03.11" order="11" />
    <amr id="written_nf03.12" order="12" />
    <amr id="written_nf03.13" order="13" />
    <amr id="written_nf03.14" order="14" />
    <amr id="written_nf03.15" order="15" />
    <amr id="written_nf03.16" order="16" />
    <amr id="written_nf03.17" order="17" />
    <amr id="written_nf03.18" order="18" />
    <amr id="written_nf03.19" order="19" />
    <amr id="written_nf03.20" order="20" />
    <amr id="written_nf03.21" order="21" />
    <amr id="written_nf03.22" order="22" />
    <amr id="written_nf03.23" order="23" />
    <amr id="written_nf03.24" order="24" />
    <amr id="written_nf03.25" order="25" />
    <amr id="written_nf03.26" order="26" />
    <amr id="written_nf03.27" order="27" />
    <amr id="written_nf03.28" order="28" />
    <amr id="written_nf03.29" order="29" />
    <amr id="written_nf03.30" order="30" />
    <amr id="written_nf03.31" order="31" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_nf03.1" variable="i" concept="i" />
        <mention id="written_nf03.2" variable="i" concept="i" />
        <implicitrole id="written_nf03.2" parentvariable="i2" parentconcept="interview-01" argument="ARG1" />
        <mention id="written_nf03.3" variable="i" concept="i" />
        <mention id="written_nf03.4" variable="i" concept="i" />
        <mention id="written_nf03.5" variable="i" concept="i" />
        <mention id="written_nf03.6" variable="i2" concept="i" />
        <mention id="written_nf03.9" variable="i" concept="i" />
        <mention id="written_nf03.10" variable="i" concept="i" />
        <mention id="written_nf03.11" variable="i" concept="i" />
        <mention id="written_nf03.13" variable="i" concept="i" />
        <mention id="written_nf03.15" variable="i" concept="i" />
        <mention id="written_nf03.16" variable="i" concept="i" />
        <mention id="written_nf03.17" variable="i" concept="i" />
        <mention id="written_nf03.20" variable="i" concept="i" />
        <mention id="written_nf03.21" variable="i" concept="i" />
        <mention id="written_nf03.23" variable="y" concept="you" />
        <mention id="written_nf03.24" variable="i" concept="i" />
        <mention id="written_nf03.25" variable="p" concept="person" />
        <mention id="written_nf03.26" variable="i" concept="i" />
        <mention id="written_nf03.27" variable="i" concept="i" />
        <mention id="written_nf03.28" variable="i" concept="i" />
        <mention id="written_nf03.29" variable="i2" concept="i" />
        <mention id="written_nf03.30" variable="i" concept="i" />
        <mention id="written_nf03.31" variable="i" concept="i" />
        <implicitrole id="written_nf03.31" parentvariable="s" parentconcept="succeed-02" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_nf03.1" variable="w" concept="woman" />
        <mention id="written_nf03.2" variable="p" concept="person" />
        <implicitrole id="written_nf03.2" parentvariable="i2" parentconcept="interview-01" argument="ARG0" />
        <mention id="written_nf03.3" variable="s" concept="she" />
        <implicitrole id="written_nf03.3" parentvariable="c2" parentconcept="call-01" argument="ARG1" />
        <mention id="written_nf03.5" variable="s" concept="she" />
        <mention id="written_nf03.7" variable="p" concept="person" />
        <mention id="written_nf03.9" variable="s" concept="she" />
        <mention id="written_nf03.14" variable="p2" concept="person" />
        <implicitrole id="written_nf03.15" parentvariable="s" parentconcept="speak-01" argument="ARG0" />
        <mention id="written_nf03.18" variable="p2" concept="person" />
        <mention id="written_nf03.25" variable="i" concept="i" />
        <mention id="written_nf03.27" variable="s" concept="she" />
        <mention id="written_nf03.28" variable="s" concept="she" />
        <mention id="written_nf03.29" variable="s2" concept="she" />
        <mention id="written_nf03.30" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_nf03.5" variable="p" concept="person" />
        <mention id="written_nf03.6" variable="s" concept="she" />
        <mention id="written_nf03.16" variable="p2" concept="person" />
        <mention id="written_nf03.31" variable="p" concept="person" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_nf03.7" variable="w" concept="we" />
        <mention id="written_nf03.8" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_nf03.7" variable="n" concept="newspaper" />
        <mention id="written_nf03.16" variable="p3" concept="paper" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_nf03.7" variable="b" concept="begin-01" />
        <mention id="written_nf03.8" variable="t" concept="that" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_nf03.8" variable="n" concept="novel" />
        <mention id="written_nf03.13" variable="b" concept="book" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_nf03.9" variable="r" concept="rap-01" />
        <mention id="written_nf03.11" variable="r" concept="rap-01" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_nf03.9" variable="r2" concept="ring" />
        <mention id="written_nf03.22" variable="r" concept="ring" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_nf03.9" variable="t" concept="table" />
        <mention id="written_nf03.22" variable="t" concept="table" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_nf03.10" variable="l" concept="language" />
        <mention id="written_nf03.10" variable="l3" concept="language" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_nf03.11" variable="p" concept="person" />
        <mention id="written_nf03.12" variable="s" concept="she" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_nf03.14" variable="l" concept="letter" />
        <mention id="written_nf03.17" variable="i2" concept="it" />
        <implicitrole id="written_nf03.20" parentvariable="l" parentconcept="leave-out-03" argument="ARG2" />
        <implicitrole id="written_nf03.28" parentvariable="r" parentconcept="reply-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_nf03.14" variable="p" concept="person" />
        <implicitrole id="written_nf03.15" parentvariable="s" parentconcept="speak-01" argument="ARG2" />
        <mention id="written_nf03.18" variable="p" concept="person" />
        <mention id="written_nf03.19" variable="s" concept="she" />
        <implicitrole id="written_nf03.29" parentvariable="c" parentconcept="cash-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_nf03.18" variable="m" concept="marry-01" />
        <implicitrole id="written_nf03.18" parentvariable="c" parentconcept="come-01" argument="ARG4" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_nf03.18" variable="w" concept="want-01" />
        <mention id="written_nf03.19" variable="t" concept="this" />
      </identchain>
      <identchain relationid="rel-16">
        <mention id="written_nf03.20" variable="l" concept="leave-out-03" />
        <mention id="written_nf03.21" variable="i2" concept="it" />
      </identchain>
      <identchain relationid="rel-17">
        <mention id="written_nf03.26" variable="r" concept="read-01" />
        <implicitrole id="written_nf03.27" parentvariable="f" parentconcept="finish-01" argument="ARG1" />
      </identchain>
      <identchain relationid="rel-18">
        <mention id="written_nf03.28" variable="c" concept="cheque" />
        <mention id="written_nf03.29" variable="i" concept="it" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>

<document>
  <sentences docid="written_tb03">
    <amr id="written_tb03.1" order="1" />
    <amr id="written_tb03.2" order="2" />
    <amr id="written_tb03.3" order="3" />
    <amr id="written_tb03.4" order="4" />
    <amr id="written_tb03.5" order="5" />
    <amr id="written_tb03.6" order="6" />
    <amr id="written_tb03.7" order="7" />
    <amr id="written_tb03.8" order="8" />
    <amr id="written_tb03.9" order="9" />
    <amr id="written_tb03.10" order="10" />
    <amr id="written_tb03.11" order="11" />
    <amr id="written_tb03.12" order="12" />
    <amr id="written_tb03.13" order="13" />
    <amr id="written_tb03.14" order="14" />
    <amr id="written_tb03.15" order="15" />
    <amr id="written_tb03.16" order="16" />
    <amr id="written_tb03.17" order="17" />
    <amr id="written_tb03.18" order="18" />
    <amr id="written_tb03.19" order="19" />
    <amr id="written_tb03.20" order="20" />
    <amr id="written_tb03.21" order="21" />
    <amr id="written_tb03.22" order="22" />
    <amr id="written_tb03.23" order="23" />
    <amr id="written_tb03.24" order="24" />
    <amr id="written_tb03.25" order="25" />
    <amr id="written_tb03.26" order="26" />
    <amr id="written_tb03.27" order="27" />
    <amr id="written_tb03.28" order="28" />
    <amr id="written_tb03.29" order="29" />
    <amr id="written_tb03.30" order="30" />
    <amr id="written_tb03.31" order="31" />
    <amr id="written_tb03.32" order="32" />
    <amr id="written_tb03.33" order="33" />
    <amr id="written_tb03.34" order="34" />
    <amr id="written_tb03.35" order="35" />
    <amr id="written_tb03.36" order="36" />
    <amr id="written_tb03.37" order="37" />
    <amr id="written_tb03.38" order="38" />
    <amr id="written_tb03.39" order="39" />
    <amr id="written_tb03.40" order="40" />
  </sentences>
  <relations>
    <identity>
      <identchain relationid="rel-0">
        <mention id="written_tb03.1" variable="i" concept="i" />
        <mention id="written_tb03.2" variable="i" concept="i" />
        <mention id="written_tb03.3" variable="i" concept="i" />
        <mention id="written_tb03.7" variable="i" concept="i" />
        <mention id="written_tb03.10" variable="i" concept="i" />
        <mention id="written_tb03.11" variable="i" concept="i" />
        <mention id="written_tb03.12" variable="i" concept="i" />
        <mention id="written_tb03.13" variable="i" concept="i" />
        <mention id="written_tb03.14" variable="i" concept="i" />
        <mention id="written_tb03.15" variable="i" concept="i" />
        <mention id="written_tb03.16" variable="i" concept="i" />
        <mention id="written_tb03.17" variable="c" concept="child" />
        <mention id="written_tb03.18" variable="y" concept="you" />
        <mention id="written_tb03.19" variable="y" concept="you" />
        <mention id="written_tb03.20" variable="i" concept="i" />
        <mention id="written_tb03.21" variable="i" concept="i" />
        <mention id="written_tb03.22" variable="i" concept="i" />
        <mention id="written_tb03.24" variable="i" concept="i" />
        <mention id="written_tb03.25" variable="i" concept="i" />
        <implicitrole id="written_tb03.25" parentvariable="f" parentconcept="find-01" argument="ARG0" />
        <mention id="written_tb03.26" variable="i" concept="i" />
        <mention id="written_tb03.27" variable="y" concept="you" />
        <implicitrole id="written_tb03.28" parentvariable="w" parentconcept="write-01" argument="ARG2" />
        <implicitrole id="written_tb03.28" parentvariable="w2" parentconcept="write-01" argument="ARG2" />
        <mention id="written_tb03.29" variable="i" concept="i" />
        <mention id="written_tb03.31" variable="i" concept="i" />
        <mention id="written_tb03.33" variable="i" concept="i" />
        <mention id="written_tb03.35" variable="i" concept="i" />
        <mention id="written_tb03.38" variable="i" concept="i" />
        <mention id="written_tb03.40" variable="i2" concept="i" />
      </identchain>
      <identchain relationid="rel-1">
        <mention id="written_tb03.1" variable="p" concept="person" />
        <mention id="written_tb03.3" variable="p" concept="person" />
        <mention id="written_tb03.3" variable="h" concept="he" />
        <mention id="written_tb03.4" variable="h" concept="he" />
        <mention id="written_tb03.4" variable="i" concept="i" />
        <mention id="written_tb03.7" variable="h" concept="he" />
        <implicitrole id="written_tb03.7" parentvariable="j" parentconcept="joke-01" argument="ARG0" />
        <mention id="written_tb03.8" variable="h" concept="he" />
        <mention id="written_tb03.9" variable="h3" concept="he" />
        <mention id="written_tb03.22" variable="p" concept="person" />
        <mention id="written_tb03.23" variable="h" concept="he" />
        <mention id="written_tb03.24" variable="h" concept="he" />
        <mention id="written_tb03.32" variable="p" concept="person" />
        <mention id="written_tb03.34" variable="h2" concept="he" />
        <mention id="written_tb03.36" variable="h" concept="he" />
        <mention id="written_tb03.40" variable="t" concept="thing" />
      </identchain>
      <identchain relationid="rel-2">
        <mention id="written_tb03.1" variable="f2" concept="fortress" />
        <implicitrole id="written_tb03.24" parentvariable="r" parentconcept="release-01" argument="ARG2" />
        <mention id="written_tb03.39" variable="f" concept="fortress" />
      </identchain>
      <identchain relationid="rel-3">
        <mention id="written_tb03.2" variable="a2" concept="arrest-01" />
        <implicitrole id="written_tb03.2" parentvariable="p2" parentconcept="pride-01" argument="ARG1" />
        <mention id="written_tb03.11" variable="d" concept="disgrace-01" />
      </identchain>
      <identchain relationid="rel-4">
        <mention id="written_tb03.5" variable="w" concept="we" />
        <mention id="written_tb03.6" variable="w" concept="we" />
      </identchain>
      <identchain relationid="rel-5">
        <mention id="written_tb03.6" variable="p" concept="print-01" />
        <mention id="written_tb03.7" variable="j" concept="joke-01" />
      </identchain>
      <identchain relationid="rel-6">
        <mention id="written_tb03.8" variable="b" concept="banknote" />
        <mention id="written_tb03.9" variable="n" concept="note" />
      </identchain>
      <identchain relationid="rel-7">
        <mention id="written_tb03.10" variable="w" concept="warder" />
        <mention id="written_tb03.15" variable="w" concept="warder" />
      </identchain>
      <identchain relationid="rel-8">
        <mention id="written_tb03.11" variable="p" concept="person" />
        <mention id="written_tb03.12" variable="s3" concept="she" />
        <mention id="written_tb03.17" variable="i" concept="i" />
        <mention id="written_tb03.23" variable="s2" concept="she" />
        <mention id="written_tb03.25" variable="p" concept="person" />
        <mention id="written_tb03.26" variable="s2" concept="she" />
        <mention id="written_tb03.28" variable="i" concept="i" />
        <mention id="written_tb03.30" variable="s" concept="she" />
        <mention id="written_tb03.32" variable="s" concept="she" />
        <mention id="written_tb03.33" variable="s" concept="she" />
        <mention id="written_tb03.34" variable="i" concept="i" />
        <mention id="written_tb03.37" variable="i" concept="i" />
        <mention id="written_tb03.38" variable="s" concept="she" />
        <mention id="written_tb03.39" variable="s" concept="she" />
        <mention id="written_tb03.40" variable="s" concept="she" />
        <implicitrole id="written_tb03.40" parentvariable="i" parentconcept="invite-01" argument="ARG0" />
      </identchain>
      <identchain relationid="rel-9">
        <mention id="written_tb03.12" variable="l" concept="letter" />
        <mention id="written_tb03.34" variable="n2" concept="note" />
      </identchain>
      <identchain relationid="rel-10">
        <mention id="written_tb03.12" variable="s" concept="shirt" />
        <mention id="written_tb03.34" variable="s" concept="shirt" />
      </identchain>
      <identchain relationid="rel-11">
        <mention id="written_tb03.13" variable="i2" concept="ill-01" />
        <mention id="written_tb03.35" variable="f" concept="fever" />
      </identchain>
      <identchain relationid="rel-12">
        <mention id="written_tb03.17" variable="s" concept="say-01" />
        <mention id="written_tb03.20" variable="l" concept="line" />
      </identchain>
      <identchain relationid="rel-13">
        <mention id="written_tb03.22" variable="c" concept="correspondence" />
        <implicitrole id="written_tb03.22" parentvariable="l" parentconcept="listen-01" argument="ARG1" />
        <mention id="written_tb03.26" variable="l" concept="letter" />
        <mention id="written_tb03.29" variable="b" concept="bundle" />
        <mention id="written_tb03.30" variable="t" concept="thing" />
        <mention id="written_tb03.37" variable="i2" concept="it" />
        <mention id="written_tb03.38" variable="p" concept="packet" />
      </identchain>
      <identchain relationid="rel-14">
        <mention id="written_tb03.25" variable="c" concept="cherry" />
        <mention id="written_tb03.39" variable="c" concept="cherry" />
      </identchain>
      <identchain relationid="rel-15">
        <mention id="written_tb03.30" variable="r" concept="read-01" />
        <mention id="written_tb03.31" variable="r" concept="read-01" />
      </identchain>
    </identity>
    <singletons />
    <bridging />
  </relations>
</document>
